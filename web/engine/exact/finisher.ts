// The tables hold no distances, so a winner could shuffle between won positions until a draw rule
// ends the game. This finds the shortest forced way to the next removal, by iterative deepening
// over won positions alone. What it has proved it keeps, so each later turn is a turn nearer.
import type { Oracle } from './oracle.js';
import type { MillPosition } from './position.js';
import type { Wanted } from './tables/blocks.js';

/** A position of the moving phase, and bounds on the turns up to and including the next removal. */
interface Node {
  readonly own: number;
  readonly foe: number;
  least: number;
  most: number;
  /** After each quiet move that keeps the win; for the loser, that is every quiet move. */
  next: Node[] | undefined;
}

/** Positions that would draw the game if they stood again, by who is to move in them. */
export interface Avoided {
  readonly winner: readonly MillPosition[];
  readonly loser: readonly MillPosition[];
}

export interface Budget {
  /** By `performance.now()`. */
  readonly until: number;
  /** How many positions may be added. */
  readonly nodes: number;
  /** How many blocks may be fetched from a store that has to be waited for. */
  readonly blocks: number;
}

/** `undefined` until it is known. */
type Answer = boolean | undefined;

const SET_RANGE = 2 ** 24;
const STEPS_PER_LOOK_AT_CLOCK = 256;

export class Finisher {
  readonly #oracle: Oracle;
  readonly #winners = new Map<number, Node>();
  readonly #losers = new Map<number, Node>();
  /** The nodes that this pass could not decide, and for how many turns. */
  readonly #stalled = new Map<Node, number>();
  #wanted: Wanted = new Map();
  #until = 0;
  #maxSize = 0;
  #steps = 0;
  #isSpent = false;

  constructor(oracle: Oracle, avoided: Avoided) {
    this.#oracle = oracle;
    for (const position of avoided.winner) this.#nodeOf(position, true).least = Infinity;
    for (const position of avoided.loser) this.#nodeOf(position, false).least = Infinity;
  }

  get size(): number {
    return this.#winners.size + this.#losers.size;
  }

  /** What has been proved of a won or lost position's distance. */
  boundsOf(position: MillPosition, isWinnersTurn: boolean): Pick<Node, 'least' | 'most'> {
    return this.#nodeOf(position, isWinnersTurn);
  }

  /**
   * Deepens `positions` in step, until `isEnough` or each is known to be within `limit` turns of a
   * removal, or not to be.
   */
  async deepen(
    positions: readonly MillPosition[],
    isWinnersTurn: boolean,
    limit: number,
    { until, nodes, blocks }: Budget,
    isEnough: () => boolean = () => false,
  ): Promise<void> {
    const roots = positions.map((position) => this.#nodeOf(position, isWinnersTurn));
    const maxSize = this.size + nodes;
    while (!isEnough()) {
      const open = roots.filter(
        ({ least, most }) => least <= limit && least < most && most > limit,
      );
      const turns = Math.min(...open.map(({ least }) => least));
      const wanted: Wanted = new Map();
      [this.#wanted, this.#until, this.#maxSize, this.#isSpent] = [wanted, until, maxSize, false];
      this.#stalled.clear();
      for (const root of open) {
        if (isWinnersTurn) this.#wins(root, turns);
        else this.#loses(root, turns);
      }
      for (const { size } of wanted.values()) blocks -= size;
      if (!open.length || blocks < 0 || this.#isSpent || performance.now() > until) return;
      await this.#oracle.tables.blocks.fetch(wanted);
    }
  }

  /** Whether the winner, to move, forces a removal within `turns`. */
  #wins(node: Node, turns: number): Answer {
    if (node.least > turns) return false;
    if (node.most <= turns) return true;
    if (this.#isStalled(node, turns)) return undefined;
    if (node.least === 0) {
      const removes = this.#canRemove(node);
      if (removes === undefined) return undefined;
      node.least = 1;
      if (removes) node.most = 1;
      return this.#wins(node, turns);
    }
    // Leaving the loser no move also wins, so quiet moves are searched even for a single turn.
    const next = (node.next ??= this.#quietMoves(node, true));
    if (!next) return this.#stall(node, turns);
    let least = Infinity;
    for (const child of next) {
      if (this.#loses(child, turns - 1)) {
        node.most = child.most + 1;
        return true;
      }
      least = Math.min(least, child.least + 1);
    }
    if (least <= turns) return this.#stall(node, turns);
    node.least = least;
    return false;
  }

  /** Whether the loser, to move, cannot put a removal off for more than `turns`. */
  #loses(node: Node, turns: number): Answer {
    if (node.least > turns) return false;
    if (node.most <= turns) return true;
    if (this.#isStalled(node, turns)) return undefined;
    if (turns === 0 && this.#oracle.movesOf(positionAt(node)).length) {
      node.least = 1;
      return false;
    }
    const next = (node.next ??= this.#quietMoves(node, false) ?? []);
    // A removal by the loser also starts the count of quiet turns again.
    let most = Math.min(turns, 1);
    for (const [index, child] of next.entries()) {
      const isWon = this.#wins(child, turns - 1);
      if (isWon === undefined) return this.#stall(node, turns);
      if (!isWon) {
        // Move ordering: the defence that has held so far is tried first at the next depth.
        next.copyWithin(1, 0, index)[0] = child;
        node.least = child.least + 1;
        return false;
      }
      most = Math.max(most, child.most + 1);
    }
    node.most = most;
    return true;
  }

  #canRemove(node: Node): Answer {
    const oracle = this.#oracle;
    const position = positionAt(node);
    let answer: Answer = false;
    for (const move of oracle.movesOf(position)) {
      if (!oracle.removes(move)) continue;
      const isLost = oracle.tables.peek(oracle.after(position, move), this.#wanted);
      if (isLost) return true;
      if (isLost === undefined) answer = undefined;
    }
    return answer;
  }

  /** `undefined` if a block is lacking. */
  #quietMoves(node: Node, isWinnersTurn: boolean): Node[] | undefined {
    const oracle = this.#oracle;
    const position = positionAt(node);
    const next: Node[] = [];
    let isWhole = true;
    for (const move of oracle.movesOf(position)) {
      if (oracle.removes(move)) continue;
      const after = oracle.after(position, move);
      const isKept = !isWinnersTurn || oracle.tables.peek(after, this.#wanted);
      if (isKept) next.push(this.#nodeOf(after, !isWinnersTurn));
      isWhole &&= isKept !== undefined;
    }
    return isWhole ? next : undefined;
  }

  #isStalled(node: Node, turns: number): boolean {
    if (++this.#steps % STEPS_PER_LOOK_AT_CLOCK === 0)
      this.#isSpent ||= this.size > this.#maxSize || performance.now() > this.#until;
    return this.#isSpent || (this.#stalled.size > 0 && turns <= (this.#stalled.get(node) ?? -1));
  }

  #stall(node: Node, turns: number): undefined {
    this.#stalled.set(node, turns);
    return undefined;
  }

  #nodeOf({ own, foe }: MillPosition, isWinnersTurn: boolean): Node {
    const nodes = isWinnersTurn ? this.#winners : this.#losers;
    const key = own * SET_RANGE + foe;
    let node = nodes.get(key);
    if (!node) nodes.set(key, (node = { own, foe, least: 0, most: Infinity, next: undefined }));
    return node;
  }
}

function positionAt({ own, foe }: Node): MillPosition {
  return { own, foe, ownHand: 0, foeHand: 0 };
}
