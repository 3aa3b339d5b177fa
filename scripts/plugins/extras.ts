// Routes each import of a file in `extras/`, static or dynamic, through `web/support/extras.ts`.
import { posix, resolve } from 'node:path';
import { type ESTree, type Plugin, Visitor, parseSync } from 'vite';
import { type Edit, applyEdits } from './edits.js';

/** `entry` is the script's name in the output, and the build has no other entry. */
export function retriableExtras(entry: string): Plugin {
  return {
    name: 'retriable-extras',
    transform(code, id) {
      if (!this.getModuleInfo(id)?.isEntry) return null;
      return `${code}\nexport { importExtra } from ${JSON.stringify(resolve('web/support/extras.ts'))};`;
    },
    renderChunk(code, { fileName, isEntry }) {
      const folder = posix.dirname(fileName);
      const load = (source: string): string => `importExtra("./${posix.join(folder, source)}")`;
      const edits: Edit[] = [];
      const imports: ESTree.ImportDeclaration[] = [];
      new Visitor({
        ImportExpression({ start, end, source }) {
          if (source.type === 'Literal')
            edits.push({ start, end, text: load(String(source.value)) });
        },
        ImportDeclaration(node) {
          if (posix.join(folder, node.source.value) === entry) return;
          imports.push(node);
          edits.push({ start: node.start, end: node.end, text: '' });
        },
      }).visit(parseSync(fileName, code).program);

      if (isEntry && imports.length)
        this.error(`${entry} must start by itself, but it imports ${imports[0]?.source.value}.`);
      if (isEntry || !edits.length) return applyEdits(code, edits);
      const loads = imports.map(({ source }) => load(source.value));
      return [
        `import { importExtra } from "${posix.relative(folder, entry)}";`,
        imports.length ? `const [${imports.map(pattern)}] = await Promise.all([${loads}]);` : '',
        applyEdits(code, edits),
      ].join('\n');
    },
  };
}

/** `{ a: b }` for `import { a as b }`, the only form in which one chunk imports another. */
function pattern({ specifiers }: ESTree.ImportDeclaration): string {
  const names = specifiers.map((each) => {
    if (each.type !== 'ImportSpecifier' || each.imported.type !== 'Identifier') {
      throw new Error(`The import of ${each.local.name} cannot be rewritten.`);
    }
    return `${each.imported.name}: ${each.local.name}`;
  });
  return `{ ${names.join()} }`;
}
