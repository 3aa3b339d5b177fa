// How `dist/boardlore.js` imports the files of `dist/extras/`; `scripts/plugins/extras.ts` routes
// every such import here. A second try has to cover the files that an extra imports in its turn.
import { download } from './download.js';

const arrived = new Map<string, unknown>();
const underWay = new Map<string, Promise<unknown>>();
const tries = new Map<string, number>();

/** `file` is relative to the script. All callers get the same copy of it. */
export async function importExtra(file: string): Promise<unknown> {
  if (!arrived.has(file)) {
    const attempt =
      underWay.get(file) ??
      download(file, () => importAnew(file)).finally(() => underWay.delete(file));
    underWay.set(file, attempt);
    await attempt;
  }
  return arrived.get(file);
}

/** A file that comes after its time limit is kept too, so a slow connection gets there in the end. */
async function importAnew(file: string): Promise<void> {
  const count = tries.get(file) ?? 0;
  tries.set(file, count + 1);
  const module: unknown = await import(/* @vite-ignore */ count ? `${file}?try=${count}` : file);
  if (!arrived.has(file)) arrived.set(file, module);
}
