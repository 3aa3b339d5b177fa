// Starts the worker from inlined source, which works from any origin and under any bundler.
import type { Endpoint } from 'comlink';
import source from '#worker-source';
import { nodeThreads } from './node.js';

/** Makes a worker from a `blob:` URL. Pages that enforce Trusted Types pass the URL through a policy. */
export type WorkerFactory = (url: string) => Worker;

export interface Thread {
  readonly endpoint: Endpoint;
  /** Whether the thread keeps a Node process alive. */
  setBusy(busy: boolean): void;
  terminate(): void;
}

let sourceUrl: string | undefined;

export function spawn(onDeath: (reason: string) => void, createWorker?: WorkerFactory): Thread {
  const threads = nodeThreads();
  if (!threads || createWorker)
    return spawnInBrowser(onDeath, createWorker ?? ((url) => new Worker(url)));

  // The parent's flags, such as a loader, would only slow the worker's start.
  const worker = new threads.Worker(source, { eval: true, execArgv: [] });
  const messages = new EventTarget();
  worker.on('message', (data: unknown) =>
    messages.dispatchEvent(new MessageEvent('message', { data })),
  );
  worker.on('error', (error) => onDeath(error.message));
  worker.on('exit', () => onDeath('it exited'));
  return {
    endpoint: {
      postMessage: (message: unknown) => worker.postMessage(message),
      addEventListener: (type, listener) => messages.addEventListener(type, listener),
      removeEventListener: (type, listener) => messages.removeEventListener(type, listener),
    },
    setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    terminate: () => void worker.terminate(),
  };
}

function spawnInBrowser(onDeath: (reason: string) => void, createWorker: WorkerFactory): Thread {
  sourceUrl ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = createWorker(sourceUrl);
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    // A blocked worker gives no message.
    onDeath(
      event.message || "it was blocked; a Content-Security-Policy must allow 'worker-src blob:'",
    );
  });
  worker.addEventListener('messageerror', () => onDeath('its message could not be read'));
  return { endpoint: worker, setBusy: () => undefined, terminate: () => worker.terminate() };
}
