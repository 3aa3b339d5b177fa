// Answers questions from a game's tables: the value of each move, and the moves to prefer.
import { within } from '../../support/queue.js';
import { advise, answersTo, hardestToAnswer } from './advice.js';
import { Finisher } from './finisher.js';
import type { Oracle } from './oracle.js';
import type { MillPosition } from './position.js';
import type { ByTurn, Question } from './question.js';
import { type ValuedMove, bestOf, keepers } from './values.js';

/** Of some quiet winning moves, those that best head for the next removal. */
export type Finish = (question: Question, wins: readonly ValuedMove[]) => Promise<ValuedMove[]>;

/** With more turns than this left before the limit on quiet turns, the check would seldom finish. */
const LIMIT_HORIZON = 20;
/** Cached blocks do not count against this, so a second try with a host's tables may prove more. */
const LIMIT_BUDGET = { nodes: 20_000, blocks: 400 };
/** Even a search that is short of time must see the nearest draws. */
const LEAST_LIMIT_MS = 30;
const FINISH_BUDGET = { nodes: 50_000, blocks: 200 };
/** About 30 MB. */
const MAX_KEPT_NODES = 150_000;

export class Adviser {
  readonly oracle: Oracle;
  #finisher: { readonly avoided: string; readonly finisher: Finisher } | undefined;

  constructor(oracle: Oracle) {
    this.oracle = oracle;
  }

  /** `undefined` for a position that no game reaches. */
  async advise(
    question: Question,
    finish: Finish = (...args) => this.#finish(...args),
  ): Promise<ValuedMove[] | undefined> {
    const { oracle } = this;
    const { position, prefers } = question;
    const until = performance.now() + question.timeMs;
    if (!oracle.tables.covers(position)) return undefined;
    const unlimited = await oracle.tables.settle(() => oracle.valuesOfMoves(position));
    const moves = await this.#underDrawRules(question, unlimited);
    const best = keepers(moves);
    if (bestOf(best) === 'loss')
      return oracle.tables.settle(() => this.#withTraps(position, moves));
    if (!prefers || best.length < 2) return advise(moves, best);
    const timeMs = Math.max(0, until - performance.now());
    if (bestOf(best) === 'draw') {
      const traps = oracle.tables.settle(() => hardestToAnswer(oracle, position, best));
      return advise(moves, (await within(traps, timeMs)) ?? best);
    }
    if (position.ownHand) return advise(moves, best);
    const removals = best.filter(({ move }) => oracle.removes(move));
    return advise(moves, removals.length ? removals : await finish({ ...question, timeMs }, best));
  }

  #withTraps(position: MillPosition, losses: readonly ValuedMove[]): ValuedMove[] {
    const traps = hardestToAnswer(this.oracle, position, losses);
    return advise(losses, traps).map((each) => {
      if (each.move !== traps[0]?.move) return each;
      const { right, replies, isObvious } = answersTo(this.oracle, position, each);
      return right < replies && !isObvious ? { ...each, trap: { right, replies } } : each;
    });
  }

  /**
   * Turns into draws the wins and losses that a draw rule is proved to cut short. Near the limit on
   * quiet turns, it marks those that are proved neither in time nor too late.
   */
  async #underDrawRules(question: Question, moves: ValuedMove[]): Promise<ValuedMove[]> {
    const { oracle } = this;
    const { position, turnsLeft, avoided, timeMs } = question;
    // Each placement makes a new position, and starts the count again.
    if (position.ownHand || position.foeHand) return moves;
    const isNear = turnsLeft <= LIMIT_HORIZON;
    if (!isNear && !avoided.ownTurn.length && !avoided.foeTurn.length) return moves;
    const checked = new Map<ValuedMove, ValuedMove>();
    for (const isWon of [true, false]) {
      const finisher = finisherFor(oracle, avoided, isWon);
      const decisive = moves.filter(
        ({ move, value }) => value === (isWon ? 'win' : 'loss') && !oracle.removes(move),
      );
      const positions = decisive.map(({ move }) => oracle.after(position, move));
      // Far from the limit, only a repetition by this move or by the reply is looked for.
      const until = isNear ? performance.now() + Math.max(LEAST_LIMIT_MS, timeMs / 2) : Infinity;
      await finisher.deepen(positions, !isWon, isNear ? turnsLeft - 1 : 2, {
        ...LIMIT_BUDGET,
        until,
      });
      for (const each of decisive) {
        const { least, most } = finisher.boundsOf(oracle.after(position, each.move), !isWon);
        if (least >= turnsLeft)
          checked.set(each, { ...each, value: 'draw', unlimited: each.value });
        else if (isNear && most >= turnsLeft) checked.set(each, { ...each, isUndecided: true });
      }
    }
    return moves.map((each) => checked.get(each) ?? each);
  }

  /** The first moves of the shortest way that is proved in time; without one, those that repeat least. */
  async #finish(question: Question, wins: readonly ValuedMove[]): Promise<ValuedMove[]> {
    const { position, turnsLeft, seen, timeMs } = question;
    const positions = wins.map(({ move }) => this.oracle.after(position, move));
    const finisher = this.#keptFinisher(question, positions);
    const bounds = positions.map((each) => finisher.boundsOf(each, false));
    const shortest = (): number => Math.min(...bounds.map(({ most }) => most));
    const isProved = (): boolean => shortest() < turnsLeft;
    const budget = { ...FINISH_BUDGET, until: performance.now() + timeMs };
    await within(finisher.deepen(positions, false, turnsLeft - 1, budget, isProved), timeMs);
    if (isProved()) return wins.filter((_, at) => bounds[at]?.most === shortest());
    const repeats = positions.map((each) => this.#repeatsAfter(each, seen));
    return wins.filter((_, at) => repeats[at] === Math.min(...repeats));
  }

  /** 2 if the position has stood before, and 1 if a reply leads to one that has. */
  #repeatsAfter(next: MillPosition, { ownTurn, foeTurn }: ByTurn): number {
    const isAmong = (list: readonly MillPosition[], { own, foe }: MillPosition): boolean =>
      list.some((each) => each.own === own && each.foe === foe);
    if (isAmong(foeTurn, next)) return 2;
    const replies = this.oracle.movesOf(next);
    return Number(replies.some((reply) => isAmong(ownTurn, this.oracle.after(next, reply))));
  }

  /** An earlier proof is kept if it is too short to pass through any position that must be avoided. */
  #keptFinisher({ avoided }: Question, next: readonly MillPosition[]): Finisher {
    const key = JSON.stringify(avoided);
    if (this.#finisher) {
      const { finisher } = this.#finisher;
      const distances = (list: readonly MillPosition[], isOwn: boolean): number[] =>
        list.map((each) => finisher.boundsOf(each, isOwn).most);
      const nearest = Math.min(
        ...distances(avoided.ownTurn, true),
        ...distances(avoided.foeTurn, false),
      );
      if (Math.min(...distances(next, false)) < nearest) return finisher;
      if (this.#finisher.avoided === key && finisher.size < MAX_KEPT_NODES) return finisher;
    }
    this.#finisher = { avoided: key, finisher: finisherFor(this.oracle, avoided, true) };
    return this.#finisher.finisher;
  }
}

function finisherFor(oracle: Oracle, { ownTurn, foeTurn }: ByTurn, isWon: boolean): Finisher {
  const [winner, loser] = isWon ? [ownTurn, foeTurn] : [foeTurn, ownTurn];
  return new Finisher(oracle, { winner, loser });
}
