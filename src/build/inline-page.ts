import { createHash } from 'node:crypto';
import type { Plugin, Rolldown } from 'vite';
import { gamePreloadScript } from './game-preload.ts';
import { shareEntry } from './share-entry.ts';

const CHARSET = '<meta charset="utf-8">';
const LINKS_TO_BUNDLE = /<script type="module"[^>]*><\/script>|<link rel="stylesheet"[^>]*>/g;
/** Has Chromium compile the script while it waits for the game's chunk, and not piecemeal as the title is drawn. */
const COMPILE_AT_ONCE = '//# allFunctionsCalledOnLoad\n';
const VITE_CSS_MARKER = '/*$vite$:1*/';

/** Moves the entry's code and all CSS into index.html, so that the first screen takes one round trip. */
export function inlinePage(): Plugin {
  return {
    name: 'inline-page',
    generateBundle: {
      order: 'post',
      handler(_options: Rolldown.NormalizedOutputOptions, bundle: Rolldown.OutputBundle): void {
        const files = Object.values(bundle);
        const chunks = files.filter((file) => file.type === 'chunk');
        const sheets = files.filter((file) => file.type === 'asset').filter(isStyleSheet);
        const entry = chunks.find(({ isEntry }) => isEntry);
        const page = bundle['index.html'];
        if (!entry || page?.type !== 'asset') throw new Error('The build has no index.html with a script.');

        const lazyChunks = chunks.filter((chunk) => chunk !== entry);
        shareEntry(entry, lazyChunks);
        listChunks(lazyChunks);
        const isWholeApp = lazyChunks.length === 0;
        page.source = fillPage(minifyHtml(String(page.source)).replace(LINKS_TO_BUNDLE, ''), {
          preload: gamePreloadScript(lazyChunks),
          style: sheets.map(({ source }) => String(source).replace(VITE_CSS_MARKER, '').trim()).join(''),
          script: (isWholeApp ? '' : COMPILE_AT_ONCE) + entry.code.trim(),
          isWholeApp,
        });
        for (const { fileName } of [entry, ...sheets]) delete bundle[fileName];
      },
    },
  };
}

/** Defines LAZY_CHUNKS where it is used. Vite's `define` acts too early, before the chunks have their names. */
function listChunks(lazyChunks: Rolldown.OutputChunk[]): void {
  const list = JSON.stringify(lazyChunks.map(({ fileName }) => fileName));
  for (const chunk of lazyChunks) chunk.code = chunk.code.replaceAll('LAZY_CHUNKS', list);
}

interface Inlined {
  preload: string;
  style: string;
  script: string;
  /** Then the page has no need to load anything. */
  isWholeApp: boolean;
}

function fillPage(html: string, inlined: Inlined): string {
  const { preload, style, script } = inlined;
  const policy = `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(inlined)}">`;
  // Replacer functions, because a `$` in a replacement string has meanings of its own.
  // The style ends with the font, whose base64 compresses better after the script than before it.
  return html
    .replace('</head>', () => `<script type="module">${script}</script><style>${style}</style></head>`)
    .replace(CHARSET, () => CHARSET + policy + (preload && `<script>${preload}</script>`));
}

function securityPolicy({ preload, style, script, isWholeApp }: Inlined): string {
  const site = isWholeApp ? '' : "'self' ";
  return [
    "default-src 'none'",
    `script-src ${site}${[preload, script].filter(Boolean).map(hashSource).join(' ')}`,
    `style-src ${hashSource(style)}`,
    `img-src ${site}data:`,
    'font-src data:',
    ...(isWholeApp ? [] : ["manifest-src 'self'"]),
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
