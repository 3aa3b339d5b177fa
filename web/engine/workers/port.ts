// A worker's end of its connection, in browsers and in Node.
import type { Endpoint } from 'comlink';
import { nodeThreads } from './node.js';
import type { Pacing, RawProgress } from '../search/searcher.js';

/** Sent beside Comlink's messages, on the same port so that none arrives after its search's result. */
export interface Notice {
  readonly progress?: RawProgress;
}

const SLICE_MS = 10;
const HEARTBEAT_MS = 250;
const parentPort = nodeThreads()?.parentPort;
export const port = (parentPort ?? globalThis) as Endpoint;
let lastNotice = 0;

export function notify(notice: Notice): void {
  lastNotice = performance.now();
  port.postMessage(notice);
}

/** Timers are clamped to 4 ms, so this yields through a message; Node's ports would starve each other. */
const channel = parentPort ? undefined : new MessageChannel();

function pause(): Promise<void> {
  if (performance.now() - lastNotice > HEARTBEAT_MS) notify({});
  return new Promise((resume) => {
    if (!channel) return void setImmediate(resume);
    channel.port1.onmessage = () => resume();
    channel.port2.postMessage(0);
  });
}

export const pacing: Pacing = { sliceMs: SLICE_MS, pause };
