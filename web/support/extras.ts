// How `dist/boardlore.js` loads the files of `dist/extras/`; see `scripts/plugins/extras.ts`.
import { importAfresh, importWhole, onDemand } from './download.js';

/** An extra imports nothing, so it need not know the script's address, and fails only by itself. */
interface Extra {
  /** The other extras whose exports it takes. */
  readonly needs: readonly string[];
  default(script: object, load: typeof importExtra, ...needed: object[]): object;
}

const loaders = new Map<string, () => Promise<Extra>>();
const started = new Map<string, object>();
let script = {};

/** Takes what the extras use of the script. */
export function shareWithExtras(exports: object): void {
  script = exports;
}

/** `file` is relative to the script. All callers get the same copy of it. */
export async function importExtra(file: string): Promise<object> {
  const address = new URL(file, import.meta.url);
  const load =
    loaders.get(file) ??
    onDemand(file, () =>
      importWhole<Extra>(address).catch(() => importAfresh<Extra>(file, address)),
    );
  loaders.set(file, load);
  const extra = await load();
  const needed = await Promise.all(extra.needs.map(importExtra));
  const exports = started.get(file) ?? extra.default(script, importExtra, ...needed);
  started.set(file, exports);
  return exports;
}
