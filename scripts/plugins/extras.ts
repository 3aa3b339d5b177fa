// Turns each file of `extras/` into a function, which `web/support/extras.ts` calls with its imports.
// A real import would name the script, and so load a second copy of `boardlore.js?ver=2`.
import { posix, resolve } from 'node:path';
import { type ESTree, type Plugin, Visitor, parseSync } from 'vite';
import { type Edit, applyEdits } from './edits.js';

const LOADER = ['importExtra', 'shareWithExtras'];

/** The local name for each name that is imported or exported. */
type Names = Map<string, string>;

interface Chunk {
  /** By file, relative to the script. */
  readonly imports: Map<string, Names>;
  readonly exports: Names;
  /** The code without its imports and exports. `load` is the name that replaces `import()`. */
  body(load: string): string;
}

/** The build must have one entry. Exports are copied once, which `no-mutable-exports` makes safe. */
export function extrasAsFunctions(): Plugin {
  let publicNames: readonly string[] = [];
  return {
    name: 'extras-as-functions',
    transform(code, id) {
      if (!this.getModuleInfo(id)?.isEntry) return null;
      return `${code}\nexport { ${LOADER} } from ${JSON.stringify(resolve('web/support/extras.ts'))};`;
    },
    moduleParsed({ isEntry, exports }) {
      if (isEntry) publicNames = exports.filter((name) => !LOADER.includes(name));
    },
    renderChunk(code, { fileName, isEntry }, _options, { chunks }) {
      const chunk = readChunk(fileName, code);
      const script = Object.values(chunks).find((each) => each.isEntry);
      // The script hands its exports over as a list, so that their names need not be downloaded.
      const shared = script?.exports.filter((name) => !LOADER.includes(name)) ?? [];
      if (!isEntry) return asFunction(chunk, `./${script?.fileName}`, shared);
      const [imported] = chunk.imports.keys();
      if (imported) this.error(`${fileName} must start by itself, but it imports ${imported}.`);
      return asScript(chunk, publicNames, shared);
    },
  };
}

function asScript(
  { exports, body }: Chunk,
  publicNames: readonly string[],
  shared: readonly string[],
): string {
  const [load = '', share] = LOADER.map((name) => exports.get(name));
  return `${body(load)}
    ${share}([${shared.map((name) => exports.get(name))}]);
    export { ${publicNames.map((name) => `${exports.get(name)} as ${name}`)} };`;
}

function asFunction(
  { imports, exports, body }: Chunk,
  script: string,
  shared: readonly string[],
): string {
  const needs = [...imports.keys()].filter((file) => file !== script);
  const first = asObject(
    new Map(
      [...(imports.get(script) ?? [])].map(([name, local]) => [
        String(shared.indexOf(name)),
        local,
      ]),
    ),
  );
  const rest = needs.map((file) => asObject(imports.get(file)));
  return `export const needs = ${JSON.stringify(needs)};
    export default function (${[first, '$importExtra', ...rest]}) {
      ${body('$importExtra')}
      return ${asObject(exports)};
    }`;
}

function asObject(names: Names = new Map()): string {
  return `{ ${Array.from(names, ([name, local]) => `${JSON.stringify(name)}: ${local}`)} }`;
}

function readChunk(fileName: string, code: string): Chunk {
  const fromScript = (path: unknown): string =>
    `./${posix.join(posix.dirname(fileName), String(path))}`;
  const nameOf = (node: ESTree.ModuleExportName): string =>
    node.type === 'Literal' ? node.value : node.name;
  const imports = new Map<string, Names>();
  const exports: Names = new Map();
  const removals: Edit[] = [];
  const calls: Edit[] = [];
  new Visitor({
    ImportExpression({ start, end, source }) {
      if (source.type === 'Literal') calls.push({ start, end, text: fromScript(source.value) });
    },
    ImportDeclaration({ start, end, source, specifiers }) {
      const names = specifiers.map((each): [string, string] => {
        if (each.type !== 'ImportSpecifier') throw new Error(`${fileName} has an unusual import.`);
        return [nameOf(each.imported), each.local.name];
      });
      imports.set(fromScript(source.value), new Map(names));
      removals.push({ start, end, text: '' });
    },
    ExportNamedDeclaration({ start, end, specifiers, declaration, source }) {
      if (declaration || source) throw new Error(`${fileName} has an unusual export.`);
      for (const { exported, local } of specifiers) exports.set(nameOf(exported), nameOf(local));
      removals.push({ start, end, text: '' });
    },
  }).visit(parseSync(fileName, code).program);
  const body = (load: string): string =>
    applyEdits(code, [
      ...removals,
      ...calls.map((call) => ({ ...call, text: `${load}("${call.text}")` })),
    ]);
  return { imports, exports, body };
}
