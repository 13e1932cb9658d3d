import { basename } from 'node:path';
import { parseSync, type ESTree, type Rolldown } from 'vite';

const ENTRY_EXPORTS = 'globalThis.pocketPac';

/**
 * Once inlined, the entry has no URL for lazy chunks to import. So it publishes its exports in one global
 * list, which is shorter than an object, and they read them from there. They get copies, not live bindings,
 * which is why the linter bans `export let`.
 */
export function shareEntry(entry: Rolldown.OutputChunk, lazyChunks: Rolldown.OutputChunk[]): void {
  const entryName = basename(entry.fileName);
  if (entry.imports.length > 0) {
    throw new Error(
      `The first screen was split into ${entry.imports.join(', ')}. Is there a top-level await?`,
    );
  }

  const exportNames: string[] = [];
  entry.code = rewriteStatements(entry, (statement) => {
    if (statement.type !== 'ExportNamedDeclaration') return undefined;
    const { specifiers } = statement;
    exportNames.push(...specifiers.map(({ exported }) => nameOf(exported)));
    return `${ENTRY_EXPORTS}=[${specifiers.map(({ local }) => nameOf(local)).join()}];`;
  });

  for (const chunk of lazyChunks) {
    chunk.code = rewriteStatements(chunk, (statement) => {
      if (statement.type !== 'ImportDeclaration' || basename(statement.source.value) !== entryName)
        return undefined;
      const fields = statement.specifiers.map((specifier) => {
        if (specifier.type !== 'ImportSpecifier')
          throw new Error(`${chunk.fileName} imports the entry whole.`);
        return `${exportNames.indexOf(nameOf(specifier.imported))}:${specifier.local.name}`;
      });
      return `const{${fields.join()}}=${ENTRY_EXPORTS};`;
    });
    if (chunk.code.includes(entryName)) {
      throw new Error(
        `${chunk.fileName} calls import() on a module of the first screen. Import it statically.`,
      );
    }
  }
}

/** Replaces each top-level statement that `rewrite` has new code for. */
function rewriteStatements(
  { fileName, code }: Rolldown.OutputChunk,
  rewrite: (statement: ESTree.Statement) => string | undefined,
): string {
  let result = code;
  for (const statement of parseSync(fileName, code).program.body.toReversed()) {
    const rewritten = rewrite(statement);
    if (rewritten) result = result.slice(0, statement.start) + rewritten + result.slice(statement.end);
  }
  return result;
}

const nameOf = (name: ESTree.ModuleExportName): string =>
  name.type === 'Identifier' ? name.name : name.value;
