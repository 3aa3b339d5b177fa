// When a search stops, and when it polls its host.

/**
 * Whether to stop. The host may also suspend the search inside this call and resume it later: the
 * build runs Binaryen's Asyncify over its callers, so pausing changes no result.
 */
declare function poll(): bool;
/** Tells the host that the lines of a finished iteration are ready. */
export declare function report(depth: i32, lineCount: i32): void;

const POLL_INTERVAL: u64 = 2048;
/** Quiescence cannot poll, so it settles for static scores when the next poll is this overdue. */
const POLL_PATIENCE: u64 = 16384;

export let nodes: u64 = 0;
export let stopped: bool = false;
let nodeLimit: u64 = 0;
let nextPoll: u64 = 0;
export let rootDepth = 0;

export class Control {
  static begin(limit: u64): void {
    nodes = 0;
    stopped = false;

    nodeLimit = limit;
    nextPoll = POLL_INTERVAL;
  }

  static beginIteration(depth: i32): void {
    rootDepth = depth;
    if (depth == 2) nextPoll = nodes;
  }

  @inline static countNode(): void {
    nodes++;
  }

  /** Unlike `shouldStop` this never calls the host, so its callers need not be suspendable. */
  @inline static isOverBudget(): bool {
    if (nodes >= nodeLimit && rootDepth > 1) stopped = true;
    return stopped;
  }

  @inline static shouldStop(): bool {
    if (nodes >= nextPoll) checkLimits();
    return stopped;
  }

  @inline static overdue(): bool {
    return nodes > nextPoll + POLL_PATIENCE;
  }
}

function checkLimits(): void {
  const told = poll();
  // The first iteration always finishes, so that there is a move to play.
  const mayStop = rootDepth > 1;
  stopped = mayStop && (told || nodes >= nodeLimit);
  nextPoll = mayStop ? min(nodes + POLL_INTERVAL, nodeLimit) : nodes + POLL_INTERVAL;
}
