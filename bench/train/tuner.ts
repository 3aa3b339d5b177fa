// Tunes the search's settings by self-play (SPSA): all are nudged at once, up for one player and
// down for the other, and after a pair of games they move toward the winner's.
import { PROVEN_WIN } from '../../assembly/abi.js';
import type { Game } from '../../web/boardlore-engine.js';
import { encodeRules, type Evaluation } from '../../web/engine/rules/encode.js';
import { type Random, seededRandom } from '../random.js';
import { Player } from './player.js';

const OPENING_TURNS = 4;
/** A nudge is this share of a setting, so a rule that is switched off stays off. */
const NUDGE = 0.3;
/** What winning both games of a pair moves a setting by, in nudges, if there are 1,000 pairs. */
const RATE = 0.05;

export interface TuningTask {
  readonly start: readonly number[];
  readonly pairs: number;
  readonly seed: number;
}

/** How far the first settings lead the second in a pair of games, from -1 to 1. */
export type Contest = (first: number[], second: number[], random: Random) => number;

export function tune(
  contest: Contest,
  { start, pairs, seed }: TuningTask,
  onProgress: (pair: number, settings: readonly number[]) => void,
): number[] {
  const random = seededRandom(seed);
  let settings = [...start];
  for (let pair = 0; pair < pairs; pair++) {
    const nudges = settings.map((value) => value * (random() < 0.5 ? NUDGE : -NUDGE));
    // Stochastic rounding, so that a nudge of less than one still has an effect on average.
    // Zero switches a rule off, so no other setting reaches it.
    const nudged = (sign: number): number[] =>
      settings.map((value, at) =>
        Math.max(Math.sign(value), Math.floor(value + sign * (nudges[at] ?? 0) + random())),
      );
    const lead = contest(nudged(1), nudged(-1), random);
    // The steps shrink to nothing, which averages the luck out.
    const step = lead * RATE * Math.sqrt(1000 / pairs) * Math.min(1, 2 - (2 * pair) / pairs);
    settings = settings.map((value, at) => value && Math.max(1, value + step * (nudges[at] ?? 0)));
    onProgress(pair + 1, settings);
  }
  return settings.map(Math.round);
}

/** Plays one random opening from both sides, with `nodes` for each move. */
export async function pairOfGames(
  game: Game,
  evaluation: Evaluation,
  nodes: number,
): Promise<Contest> {
  const players = [await Player.create(), await Player.create()] as const;
  const play = (first: number[], second: number[], openingSeed: number): number => {
    players[0].begin(encodeRules(game.ruleset, true, evaluation, first), game.encoded.position);
    players[1].begin(encodeRules(game.ruleset, true, evaluation, second), game.encoded.position);
    return playGame(players, nodes, seededRandom(openingSeed));
  };
  return (first, second, random) => {
    const openingSeed = random() * 2 ** 32;
    return (play(first, second, openingSeed) - play(second, first, openingSeed)) / 2;
  };
}

/** The first player's result. */
function playGame(players: readonly [Player, Player], nodes: number, random: Random): number {
  for (let turn = 0; ; turn++) {
    const { mover } = players[0];
    const player = players[mover > 0 ? 0 : 1];
    const result = player.result();
    if (result !== undefined) return result;
    const [move, score] =
      turn < OPENING_TURNS ? [player.anyMove(random), 0] : player.search(nodes, random);
    if (Math.abs(score) > PROVEN_WIN) return Math.sign(score) * mover;
    for (const each of players) each.play(move);
  }
}
