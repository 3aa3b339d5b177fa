// Tables on the visitor's own disk, in the origin private file system.
import { messageOf } from '../../../games/errors.js';
import { type Bytes, type Range, type WritableStore, tablesError } from './store.js';

const ROOT = 'boardlore-tables';

/** Only a worker has this, and only this can write in every supported browser. */
// Newer browsers only, which `hasDisk` tests for.
interface WorkerFile extends FileSystemFileHandle {
  createSyncAccessHandle(): Promise<{
    truncate(size: number): void;
    write(bytes: Uint8Array, options: { at: number }): number;
    close(): void;
  }>;
}

export function hasDisk(): boolean {
  // Newer browsers only.
  return typeof navigator !== 'undefined' && navigator.storage?.getDirectory !== undefined;
}

export class DiskStore implements WritableStore {
  /** Finding a file takes several calls to the browser, which cost more than reading a block. */
  readonly #files = new Map<string, Promise<File>>();

  placeOf(path: string): string {
    return `${ROOT}/${path}`;
  }

  async read(path: string, range?: Range): Promise<Bytes> {
    const kept = this.#files.get(path);
    // Newer browsers only, which `hasDisk` tests for.
    const file = kept ?? fileAt(path, false).then((handle) => handle.getFile());
    this.#files.set(path, file);
    try {
      return new Uint8Array(await (await file).slice(range?.start, range?.end).arrayBuffer());
    } catch (error) {
      this.#files.delete(path);
      // A kept file cannot be read once it has been written again.
      if (kept) return this.read(path, range);
      if (isNamed(error, 'NotFoundError')) return undefined;
      throw tablesError('unreadable', this.#about(path, error));
    }
  }

  /** A file that is cut short fails its checksums, and is written again by the next solve. */
  async write(path: string, parts: readonly Uint8Array[]): Promise<void> {
    this.#files.delete(path);
    try {
      const file = await ((await fileAt(path, true)) as WorkerFile).createSyncAccessHandle();
      try {
        file.truncate(0);
        let at = 0;
        for (const part of parts) {
          if (file.write(part, { at }) !== part.length)
            throw new DOMException('', 'QuotaExceededError');
          at += part.length;
        }
      } finally {
        file.close();
      }
    } catch (error) {
      const key = isNamed(error, 'QuotaExceededError') ? 'diskFull' : 'unwritable';
      throw tablesError(key, this.#about(path, error));
    }
  }

  /** The size of each file in a game's folder. */
  async list(folder: string): Promise<Map<string, number>> {
    const sizes = new Map<string, number>();
    try {
      for await (const [name, file] of await folderAt([folder], false))
        // Newer browsers only, which `hasDisk` tests for.
        sizes.set(`${folder}/${name}`, file.kind === 'file' ? (await file.getFile()).size : 0);
    } catch (error) {
      if (!isNamed(error, 'NotFoundError'))
        throw tablesError('unreadable', this.#about(folder, error));
    }
    return sizes;
  }

  async delete(folder: string): Promise<void> {
    try {
      // Newer browsers only, which `hasDisk` tests for.
      await (await folderAt([], false)).removeEntry(folder, { recursive: true });
    } catch (error) {
      if (!isNamed(error, 'NotFoundError'))
        throw tablesError('unwritable', this.#about(folder, error));
    }
  }

  #about(path: string, error: unknown): { place: string; reason: string } {
    return { place: this.placeOf(path), reason: messageOf(error).replace(/\.$/, '') };
  }
}

async function folderAt(names: string[], create: boolean): Promise<FileSystemDirectoryHandle> {
  // Newer browsers only, which `hasDisk` tests for.
  let folder = await navigator.storage.getDirectory();
  // Newer browsers only, which `hasDisk` tests for.
  for (const name of [ROOT, ...names]) folder = await folder.getDirectoryHandle(name, { create });
  return folder;
}

async function fileAt(path: string, create: boolean): Promise<FileSystemFileHandle> {
  const names = path.split('/');
  const name = names.pop() ?? '';
  // Newer browsers only, which `hasDisk` tests for.
  return (await folderAt(names, create)).getFileHandle(name, { create });
}

function isNamed(error: unknown, name: string): boolean {
  return error instanceof DOMException && error.name === name;
}
