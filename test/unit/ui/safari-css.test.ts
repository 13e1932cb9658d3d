import { readFileSync } from 'node:fs';
import data, { type Identifier } from '@mdn/browser-compat-data' with { type: 'json' };
import { parse, walk } from 'css-tree';
import { expect, test } from 'vitest';
import { iconRules, readGlyphs } from '../../../src/build/font.ts';

const OLDEST = 16.4;

/** What Safari lacks on iOS, and why nothing is lost. */
const HARMLESS = new Set([
  // A touch screen has no pointer, no resize handle and no forced colours.
  'cursor: pointer',
  'cursor: crosshair',
  'resize',
  'forced-color-adjust',
  // Each stands beside its -webkit- form.
  'text-size-adjust',
  'user-select',
  // The system's own look serves.
  ':selection',
  ':-webkit-slider-thumb',
  ':-moz-range-thumb',
]);

const { properties, selectors, types, 'at-rules': atRules } = data.css;

/** The entries of this name at any depth, since the data files functions and units under their types. */
const find = (name: string, tree: Identifier): Identifier[] =>
  Object.entries(tree).flatMap(([key, entry]) =>
    key === '__compat' ? [] : key === name ? [entry as Identifier] : find(name, entry as Identifier),
  );

function isSupported(entry: Identifier | undefined, prefix?: string): boolean {
  return [entry?.__compat?.support.safari_ios ?? []].flat().some((support) => {
    const since = parseFloat(String(support.version_added).replace('≤', ''));
    const isRemoved = parseFloat(support.version_removed ?? '') <= OLDEST;
    return (
      since <= OLDEST &&
      !isRemoved &&
      support.prefix === prefix &&
      !support.flags &&
      !support.alternative_name
    );
  });
}

function lacksOf(css: string): string[] {
  const lacks: string[] = [];
  const need = (name: string, ...entries: Identifier[]) => {
    if (!entries.some((entry) => isSupported(entry))) lacks.push(name);
  };
  // The data leaves out many old keywords and units.
  const needIfListed = (name: string, entries: Identifier[]) => entries.length > 0 && need(name, ...entries);

  walk(parse(css, { parseCustomProperty: true }), function (node) {
    const name = node.type === 'Declaration' ? node.property : (this.declaration?.property ?? '');
    const property = properties[name] ?? atRules[this.atrule?.name ?? '']?.[name] ?? {};
    if (node.type === 'Declaration' && !node.property.startsWith('--')) {
      const isPrefixed = isSupported(properties[name.replace('-webkit-', '')], '-webkit-');
      if (!(name.startsWith('-webkit-') && isPrefixed)) need(name, property);
    } else if (node.type === 'Identifier' && isSupported(property)) {
      needIfListed(`${name}: ${node.name}`, find(node.name, property));
    } else if (node.type === 'Function') {
      need(
        `${node.name}()`,
        ...find(node.name, types),
        ...find(node.name, property),
        ...find(node.name, properties['grid-template-rows']),
      );
    } else if (node.type === 'Dimension') needIfListed(node.unit, find(node.unit, types.length));
    else if (node.type === 'PseudoClassSelector' || node.type === 'PseudoElementSelector')
      need(`:${node.name}`, selectors[node.name]);
    else if (node.type === 'Feature') needIfListed(`(${node.name})`, find(node.name, atRules.media));
    else if (node.type === 'Operator' && node.value === '/' && name === 'content')
      need('alt text', property.alt_text);
    else if (node.type === 'Atrule') need(`@${node.name}`, atRules[node.name]);
    // The parser leaves a nested rule raw unless it begins with &.
    if (this.rule && this.rule !== node && ['Rule', 'Atrule', 'Raw'].includes(node.type))
      need('nesting', selectors.nesting);
  });
  return lacks.filter((name) => !HARMLESS.has(name));
}

const read = (path: string) => readFileSync(path, 'utf8');
const sheets = Object.keys(import.meta.glob('/src/**/*.css'));

test.each(sheets)('Safari 16.4 has all that %s uses', (path) => {
  expect(lacksOf(read(`.${path}`))).toEqual([]);
});

test("Safari 16.4 has all that the icons' rules use", () => {
  expect(
    lacksOf(iconRules(readGlyphs(read('assets/font/letters.txt'), read('assets/font/icons.txt')))),
  ).toEqual([]);
});

test.each([
  ['a { text-wrap: balance }', 'text-wrap'],
  ['a { backdrop-filter: none }', 'backdrop-filter'],
  ['a { align-items: safe center }', 'align-items: safe'],
  ['a { --ink: light-dark(red, blue) }', 'light-dark()'],
  ['a { width: 1cap }', 'cap'],
  ['a:popover-open {}', ':popover-open'],
  ['@starting-style {}', '@starting-style'],
  ['@media (scripting: none) {}', '(scripting)'],
  ['a { & b {} }', 'nesting'],
  ['a { .b { top: 0 } }', 'nesting'],
  ['a { b:hover { top: 0 } }', 'nesting'],
  ['a { @media print { top: 0 } }', 'nesting'],
  ["a::after { content: 'x' / '' }", 'alt text'],
])('notices %s', (css, lack) => expect(lacksOf(css)).toContain(lack));
