import { createHash } from 'node:crypto';
import type { Plugin, Rolldown } from 'vite';
import { filesOfGames, gameIdOf } from './game-files.ts';
import { startScript } from './start-script.ts';
import { addVersionMark } from './version-mark.ts';

const CHARSET = '<meta charset="utf-8">';
const LINKS_TO_BUNDLE = /<script type="module"[^>]*><\/script>|<link rel="stylesheet"[^>]*>/g;
const VITE_CSS_MARKER = '/*$vite$:1*/';

interface Inlined {
  script: string;
  style: string;
  /** Whether the script is the whole app, so that the page loads nothing. */
  isWholeApp: boolean;
}

/**
 * Moves all CSS into index.html, and gives it its script and its policy. The entry stays a file, so that its errors
 * can be told from those of a script that a host app injects. It is inlined only when it is the whole app.
 */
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

        const html = minifyHtml(String(page.source)).replace(LINKS_TO_BUNDLE, '');
        const style = sheets.map(({ source }) => String(source).replace(VITE_CSS_MARKER, '').trim()).join('');
        for (const { fileName } of sheets) delete bundle[fileName];
        if (chunks.length > 1) {
          // The first that the list of games imports is the one that a new player gets.
          const imported = entry.moduleIds.flatMap(
            (id) => this.getModuleInfo(id)?.dynamicallyImportedIds ?? [],
          );
          page.source = pageOfSite(html, style, entry, chunks, imported.map(gameIdOf).find(Boolean)!);
        } else {
          page.source = fillPage(html, { script: entry.code.trim(), style, isWholeApp: true });
          delete bundle[entry.fileName];
        }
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
  // The browser would find these imports only after the entry arrived, which costs another round trip.
  if (entry.imports.length > 0) {
    throw new Error(`The entry was split into ${entry.imports.join(', ')}. Is there a top-level await?`);
  }
  const script = startScript(entry.fileName, filesOfGames(chunks), firstGame);
  // src/features/updates/apply-updates.ts reads the list.
  const links =
    `<script type="module" src="./${entry.fileName}"></script>` +
    `<meta name="pocket-pac:chunks" content="${chunks.map(({ fileName }) => fileName).join(' ')}">`;
  return addVersionMark(fillPage(html, { script, style, isWholeApp: false }, links));
}

function fillPage(html: string, inlined: Inlined, links = ''): string {
  const policy = `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(inlined)}">`;
  // Replacer functions, because a `$` in a replacement string has meanings of its own.
  // Modules run in order, so the inline one comes first or it would wait for the entry.
  return html
    .replace('</head>', () => `<style>${inlined.style}</style></head>`)
    .replace(CHARSET, () => `${CHARSET}${policy}<script type="module">${inlined.script}</script>${links}`);
}

function securityPolicy({ script, style, isWholeApp }: Inlined): string {
  const site = isWholeApp ? '' : "'self' ";
  return [
    "default-src 'none'",
    `script-src ${site}${hashSource(script)}`,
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
