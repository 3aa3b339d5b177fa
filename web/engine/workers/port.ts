// A worker's end of its connection, in browsers and in Node.
import type { Endpoint } from 'comlink';
import { nodeThreads } from './node.js';

/** Sent beside Comlink's messages, on the same port so that none arrives after its call's result. */
export interface Notice {
  readonly content?: unknown;
}

/** How a thread that works for long shares its time. */
export interface Pacing {
  /** How long to work between pauses. */
  readonly sliceMs: number;
  /** Lets waiting messages through before it resolves. */
  pause(): Promise<void>;
}

const SLICE_MS = 10;
const HEARTBEAT_MS = 250;
const parentPort = nodeThreads()?.parentPort;
export const port = (parentPort ?? globalThis) as Endpoint;
let lastNotice = -Infinity;

export function notify(content: unknown): void {
  lastNotice = performance.now();
  port.postMessage({ content } satisfies Notice);
}

/** Tells the supervisor that this worker lives. Long work must call it at least once a second. */
export function heartbeat(): void {
  if (performance.now() - lastNotice > HEARTBEAT_MS) notify(undefined);
}

/** Timers are clamped to 4 ms, so this yields through a message; Node's ports would starve each other. */
const channel = parentPort ? undefined : new MessageChannel();

function pause(): Promise<void> {
  heartbeat();
  return new Promise((resume) => {
    if (!channel) return void setImmediate(resume);
    channel.port1.onmessage = () => resume();
    channel.port2.postMessage(0);
  });
}

export const pacing: Pacing = { sliceMs: SLICE_MS, pause };
