import { createHash } from 'node:crypto';
import type { Plugin, Rolldown } from 'vite';
import { filesOfGames, gameIdOf } from './game-files.ts';
import { startScript } from './start-script.ts';
import { addVersionMark } from './version-mark.ts';

const CHARSET = '<meta charset="utf-8">';
const LINKS_TO_BUNDLE = /<script type="module"[^>]*><\/script>|<link rel="stylesheet"[^>]*>/g;
const VITE_CSS_MARKER = '/*$vite$:1*/';

interface Inlined {
  /** The entry. */
  script: string;
  style: string;
  /** What starts the other files on their way. The single file has none. */
  startScript?: string;
}

/**
 * Moves all CSS and the entry into index.html, and gives it its policy. They arrive while the browser is still
 * asking for the other files. The entry exports nothing, so no chunk needs it to have an address.
 */
export function inlinePage(): Plugin {
  return {
    name: 'inline-page',
    generateBundle: {
      order: 'post',
      handler(_options: Rolldown.NormalizedOutputOptions, bundle: Rolldown.OutputBundle): void {
        const outputs = Object.values(bundle);
        const chunks = outputs.filter((file) => file.type === 'chunk');
        const sheets = outputs.filter((file) => file.type === 'asset').filter(isStyleSheet);
        const entry = chunks.find(({ isEntry }) => isEntry);
        const page = bundle['index.html'];
        if (!entry || page?.type !== 'asset') throw new Error('The build has no index.html with a script.');

        const html = minifyHtml(String(page.source)).replace(LINKS_TO_BUNDLE, '');
        const style = sheets.map(({ source }) => String(source).replace(VITE_CSS_MARKER, '').trim()).join('');
        for (const { fileName } of sheets) delete bundle[fileName];
        const script = entry.code.trim();
        const files = chunks.filter((chunk) => chunk !== entry);
        // The first that the list of games imports is the one that a new player gets.
        const imported = [...this.getModuleIds()].flatMap(
          (id) => this.getModuleInfo(id)!.dynamicallyImportedIds,
        );
        page.source =
          files.length > 0
            ? pageOfSite(html, style, entry, files, imported.map(gameIdOf).find(Boolean)!)
            : fillPage(html, { script, style });
        delete bundle[entry.fileName];
      },
    },
  };
}

function pageOfSite(
  html: string,
  style: string,
  entry: Rolldown.OutputChunk,
  chunks: Rolldown.OutputChunk[],
  firstGame: string,
): string {
  const [core, ...others] = entry.imports;
  // The browser would find any other import only late, which costs another round trip.
  if (!core || others.length > 0 || entry.exports.length > 0)
    throw new Error('The entry must import one chunk, and export nothing. See chunk-groups.ts.');
  // src/features/updates/apply-updates.ts reads the list.
  const links =
    `<script type="module" src="./${core}"></script>` +
    `<meta name="pocket-pac:chunks" content="${chunks.map(({ fileName }) => fileName).join(' ')}">`;
  const start = startScript(filesOfGames(chunks), firstGame);
  return addVersionMark(fillPage(html, { script: entry.code.trim(), style, startScript: start }, links));
}

function fillPage(html: string, inlined: Inlined, links = ''): string {
  const policy = `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(inlined)}">`;
  // Replacer functions, because a `$` in a replacement string has meanings of its own.
  return html
    .replace(
      '</head>',
      () => `<script type="module">${inlined.script}</script><style>${inlined.style}</style></head>`,
    )
    .replace(
      CHARSET,
      () => CHARSET + policy + links + (inlined.startScript ? `<script>${inlined.startScript}</script>` : ''),
    );
}

function securityPolicy({ script, style, startScript: start }: Inlined): string {
  const site = start ? "'self' " : '';
  return [
    "default-src 'none'",
    `script-src ${site}${[...(start ? [start] : []), script].map(hashSource).join(' ')}`,
    `style-src ${hashSource(style)}`,
    `img-src ${site}data:`,
    'font-src data:',
    ...(start ? ["manifest-src 'self'"] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ].join(';');
}

function hashSource(text: string): string {
  return `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
}

function isStyleSheet({ fileName }: Rolldown.OutputAsset): boolean {
  return fileName.endsWith('.css');
}

/** Enough for index.html, which has no text in which white space matters. */
function minifyHtml(html: string): string {
  return html
    .replace(/<!--.*?-->/gs, '')
    .replace(/\s+/g, ' ')
    .replaceAll(' <', '<')
    .replace(/ ?\/?> ?/g, '>');
}
