// Replaying a large record is cut into slices, so that the page stays alive.

const MOVES_PER_SLICE = 500;
let sincePause = 0;

/** Call it once for each move. */
export function needsPause(): boolean {
  return ++sincePause > MOVES_PER_SLICE;
}

/** Timers are throttled in a hidden tab, and messages are not. */
export async function pause(): Promise<void> {
  sincePause = 0;
  const { port1, port2 } = new MessageChannel();
  await new Promise((resume) => {
    port1.onmessage = resume;
    port2.postMessage(0);
  });
  port1.close();
}
