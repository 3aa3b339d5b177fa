// A pass of the engine over a record's main line: the mistakes, their reasons and their sizes.
import { lastOf, throwIfAborted } from '../support/compat.js';
import type { ExactValues } from '../engine/exact/values.js';
import type { Game } from '../engine/rules/game.js';
import { checkSignal } from '../engine/search/options.js';
import { checkOption } from '../games/checks.js';
import type { Player } from '../games/ruleset.js';
import { say } from '../locales/en/errors.js';
import { formatMessage } from '../locales/message.js';
import { type GameRecord, checkRecord, lineAfter, startOf } from '../records/record.js';
import { type ScoredMove, accuracyOf } from './accuracy.js';
import { exactValuesOf, withValue, withValueAfter } from './exact-verdicts.js';
import {
  COSTS,
  type Searcher,
  type Severity,
  type Verdict,
  costOf,
  proofOf,
  severityOf,
  verdictOf,
} from './judge.js';
import { type Objection, objectionTo, opposite } from './reasons.js';
import { after } from './threats.js';

export interface ReviewOptions {
  /** For each position; 200,000 by default. A suspect move gets four times as many. */
  readonly nodes?: number | undefined;
  /** Rejects the review. */
  readonly signal?: AbortSignal | undefined;
  readonly onProgress?: ((progress: ReviewProgress) => void) | undefined;
}

interface ReviewProgress {
  /** From 0 to 1. */
  readonly done: number;
  /** As in the review, for the positions so far. */
  readonly chances: readonly number[];
}

export interface Mistake {
  /** From 1: the move is `record.moves[turn - 1]`. */
  readonly turn: number;
  readonly player: Player;
  readonly move: string;
  readonly better: string;
  /** A sentence or two in English. */
  readonly reason: string;
  readonly severity: Severity;
  /** The player's chance of winning before the move and after it, from 0 to 1. */
  readonly chances: readonly [before: number, after: number];
  /** @internal `reason` before it was put into English, with its marks. */
  readonly objection: Objection;
  /** @internal */
  readonly cost: number;
}

export interface GameReview {
  readonly mistakes: readonly Mistake[];
  /** The mistake that decided the game. */
  readonly turningPoint: Mistake | undefined;
  /** From 0 to 100; `null` for a player who had no choice to make. */
  readonly accuracy: Readonly<Record<Player, number | null>>;
  /** The chance of `p1` at the start and after each turn. */
  readonly chances: readonly number[];
  /** @internal All the rest follows from these. */
  readonly verdicts: readonly Verdict[];
}

export const REVIEW_NODES = 200_000;
const SECOND_LOOK = 4;
/** The part of the work that the first pass stands for. */
const FIRST_PASS = 0.7;

/** The same record and options give the same review. */
export async function reviewGame(
  engine: Searcher,
  record: GameRecord,
  options: ReviewOptions = {},
): Promise<GameReview> {
  checkOption.fields('options', options, ['nodes', 'signal', 'onProgress']);
  const { nodes = REVIEW_NODES, signal, onProgress } = options;
  checkOption.integer('nodes', nodes, 1, 1e12);
  checkSignal(signal);
  if (onProgress !== undefined && typeof onProgress !== 'function')
    checkOption.expected('onProgress', say('aFunction'), onProgress);
  if (typeof engine?.search !== 'function') checkOption.expected('engine', 'an Engine', engine);

  const moves = lineAfter(checkRecord(record).root).map(({ move }) => move);
  const winner = record.result?.winner ?? null;
  const start = await startOf(record);
  const game = after(start, ...moves);
  const verdicts: Verdict[] = [];
  const exacts: (ExactValues | null)[] = [];
  const judge = async (
    at: number,
    position: Game,
    effort: number,
    refuted?: string,
  ): Promise<void> => {
    const limits = { nodes: nodes * effort, signal };
    const found = await verdictOf(engine, position, limits, refuted);
    const exact = (exacts[at] ??= await exactValuesOf(engine, position, signal));
    const verdict = exact
      ? await withValue(engine, position, found, exact, limits)
      : withValueAfter(exacts[at - 1] ?? null, moves[at - 1] ?? '', found);
    throwIfAborted(signal);
    verdicts[at] = verdict;
  };
  const report = (done: number): void =>
    onProgress?.({ done, chances: chancesOf(start, verdicts) });

  const forward = start.clone();
  for (const move of ['', ...moves]) {
    if (move) forward.play(move);
    await judge(verdicts.length, forward, 1);
    report((FIRST_PASS * verdicts.length) / (moves.length + 1));
  }
  // A fall may only be the search seeing one turn further. Looking again, from the end backwards,
  // carries each discovery back to the move that caused it.
  const known = (at: number): Verdict => verdicts[at] as Verdict;
  const lookedAgain = new Set<number>();
  const lookAgain = async (at: number, position: Game, refuted?: string): Promise<void> => {
    if (!proofOf(known(at)) && !lookedAgain.has(at))
      await judge(at, position, SECOND_LOOK, refuted);
    lookedAgain.add(at);
  };
  for (let at = moves.length - 1; at >= 0; at--) {
    const move = moves[at] ?? '';
    const loses = (): boolean => proofOf(known(at + 1)) > 0;
    const isSuspect = loses() || costOf(move, known(at), known(at + 1)) >= COSTS.inaccuracy;
    if (isSuspect) await lookAgain(at + 1, game);
    game.undo();
    if (isSuspect) await lookAgain(at, game, loses() ? move : undefined);
    verdicts[at] = withProof(move, known(at), known(at + 1));
    report(1 - ((1 - FIRST_PASS) * at) / moves.length);
  }
  return summarize(start, moves, verdicts, winner);
}

/** A move after which the opponent is proved lost is a proved win, whatever the search preferred. */
function withProof(move: string, before: Verdict, next: Verdict): Verdict {
  if (proofOf(next) >= 0 || proofOf(before) > 0) return before;
  return { ...before, chance: 1, winIn: 1 - (next.winIn ?? 0), pv: [move, ...next.pv] };
}

/** The other player's chance, to the same three places. */
function complement(chance: number): number {
  return Math.round(1000 * (1 - chance)) / 1000;
}

function chancesOf(start: Game, verdicts: readonly Verdict[]): number[] {
  const first = start.turn === 'p1' ? 0 : 1;
  return verdicts.map(({ chance }, at) => (at % 2 === first ? chance : complement(chance)));
}

/** There is one verdict more than there are moves. This needs no engine. */
export function summarize(
  start: Game,
  moves: readonly string[],
  verdicts: readonly Verdict[],
  winner: Player | null,
): GameReview {
  const game = start.clone();
  const mistakes: Mistake[] = [];
  const scored: Record<Player, ScoredMove[]> = { p1: [], p2: [] };
  for (const [at, move] of moves.entries()) {
    const [before, next] = [verdicts[at], verdicts[at + 1]];
    if (before && next && game.legalMoves().length > 1) {
      const cost = costOf(move, before, next);
      const severity = severityOf(cost);
      scored[game.turn].push({ before, cost });
      if (severity) {
        const objection = objectionTo(game, move, next.pv.length ? next : undefined, before);
        mistakes.push({
          turn: at + 1,
          player: game.turn,
          move,
          better: before.pv[0] ?? '',
          reason: formatMessage(objection.message),
          severity,
          chances: [before.chance, complement(next.chance)],
          objection,
          cost,
        });
      }
    }
    game.play(move);
  }
  return {
    mistakes,
    turningPoint: lastChangeOfValue(mistakes, verdicts) ?? turningPointOf(mistakes, winner),
    accuracy: { p1: accuracyOf(scored.p1), p2: accuracyOf(scored.p2) },
    chances: chancesOf(start, verdicts),
    verdicts,
  };
}

/** Where exact values reach to the end of the game, the move after which its value stayed as it was. */
function lastChangeOfValue(
  mistakes: readonly Mistake[],
  verdicts: readonly Verdict[],
): Mistake | undefined {
  for (let turn = verdicts.length - 1; turn > 0; turn--) {
    const [had, has] = [verdicts[turn - 1]?.value, opposite(verdicts[turn]?.value ?? null)];
    if (!had || !has) return undefined;
    if (had !== has) return mistakes.find((mistake) => mistake.turn === turn);
  }
  return undefined;
}

/** The loser's largest mistake since the winner's last blunder; without a winner, the largest of all. */
function turningPointOf(mistakes: readonly Mistake[], winner: Player | null): Mistake | undefined {
  const gift = lastOf(
    mistakes.filter(({ player, severity }) => player === winner && severity === 'blunder'),
  );
  const own = mistakes.filter(({ player }) => player !== winner);
  const late = own.filter(({ turn }) => turn > (gift?.turn ?? 0));
  return lastOf([...(late.length ? late : own)].sort((a, b) => a.cost - b.cost));
}
