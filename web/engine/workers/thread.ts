// Starts a worker from inlined source, which works from any origin and under any bundler.
import type { Endpoint } from 'comlink';
import { say } from '../../locales/en/errors.js';
import type { Message } from '../../locales/message.js';
import { nodeThreads } from './node.js';

/** Makes a worker from a `blob:` URL. Pages that enforce Trusted Types pass the URL through a policy. */
export type WorkerFactory = (url: string) => Worker;

interface Handle {
  postMessage(message: unknown): void;
  terminate(): unknown;
  ref?(): void;
  unref?(): void;
}

interface Listener {
  receive(data: unknown): void;
  die(reason: Message | string): void;
}

const sourceUrls = new Map<string, string>();

/** WebKitGTK isolates a page, but has no shared memory unless it is switched on. */
export function canShareMemory(): boolean {
  // Newer browsers only.
  return (
    nodeThreads() !== undefined ||
    (globalThis.crossOriginIsolated && 'SharedArrayBuffer' in globalThis)
  );
}

/** One worker, in a browser or in Node. */
export class Thread implements Endpoint {
  /** Cleared when the thread ends. Comlink keeps its endpoint for ever, and would keep the worker too. */
  #link: { readonly worker: Handle; readonly messages: EventTarget } | undefined;

  constructor(
    source: string,
    onDeath: (reason: Message | string) => void,
    createWorker?: WorkerFactory,
  ) {
    const messages = new EventTarget();
    const listener: Listener = {
      receive: (data) => messages.dispatchEvent(new MessageEvent('message', { data })),
      die: onDeath,
    };
    this.#link = {
      messages,
      worker:
        (createWorker ? undefined : spawnInNode(source, listener)) ??
        spawnInBrowser(source, listener, createWorker),
    };
  }

  postMessage(message: unknown): void {
    this.#link?.worker.postMessage(message);
  }

  addEventListener(type: string, listener: EventListenerOrEventListenerObject): void {
    this.#link?.messages.addEventListener(type, listener);
  }

  removeEventListener(type: string, listener: EventListenerOrEventListenerObject): void {
    this.#link?.messages.removeEventListener(type, listener);
  }

  /** Only a busy thread keeps a Node process alive. */
  setBusy(busy: boolean): void {
    this.#link?.worker[busy ? 'ref' : 'unref']?.();
  }

  terminate(): void {
    this.#link?.worker.terminate();
    this.#link = undefined;
  }
}

function spawnInNode(source: string, { receive, die }: Listener): Handle | undefined {
  const threads = nodeThreads();
  // The parent's flags, such as a loader, would only slow the worker's start.
  const worker = threads && new threads.Worker(source, { eval: true, execArgv: [] });
  return worker
    ?.on('message', receive)
    .on('error', (error) => die(error.message))
    .on('exit', () => die(say('workerExited')));
}

function spawnInBrowser(
  source: string,
  { receive, die }: Listener,
  createWorker: WorkerFactory = (url) => new Worker(url),
): Handle {
  const url =
    sourceUrls.get(source) ?? URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  sourceUrls.set(source, url);
  const worker = createWorker(url);
  worker.addEventListener('message', ({ data }) => receive(data));
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    // A blocked worker gives no message.
    die(event.message || say('workerBlocked'));
  });
  worker.addEventListener('messageerror', () => die(say('workerGarbled')));
  return worker;
}
