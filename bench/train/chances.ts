// What a game's scores are worth: the scale of the logistic curve that best predicts its results.
import { NO_MOVE, PROVEN_WIN } from '../../assembly/abi.js';
import type { Game } from '../../web/boardlore-engine.js';
import { NETWORK } from '../../web/engine/evaluation/evaluators.js';
import { type SelfPlay, readGames, selfPlay } from './self-play.js';

/** A score for the mover, and what that player got in the end. */
export type Forecast = readonly [score: number, result: number];

const SCALES = Array.from({ length: 198 }, (_, step) => 30 + 10 * step);

/** The scale with the least squared error, which one freak result sways less than it does a likelihood. */
export function bestScale(forecasts: readonly Forecast[]): number {
  const errors = SCALES.map((scale) =>
    forecasts.reduce(
      (sum, [score, result]) => sum + (1 / (1 + Math.exp(-score / scale)) - result) ** 2,
      0,
    ),
  );
  return SCALES[errors.indexOf(Math.min(...errors))] ?? NaN;
}

export async function fitChances(
  game: Game,
  limits: Pick<SelfPlay, 'positions' | 'nodes' | 'seed'>,
): Promise<{ scale: number; games: number }> {
  const { rules, position: start } = game.encoded;
  const task = {
    ...limits,
    rules: (await NETWORK.load(game)) ?? rules,
    start,
    isEarnest: true,
  };
  const games = readGames(await selfPlay(task));
  const forecasts = games.flatMap((played) =>
    Array.from({ length: played.length }, (_, turn) => turn)
      .filter((turn) => played.best(turn) !== NO_MOVE && Math.abs(played.score(turn)) < PROVEN_WIN)
      .map((turn): Forecast => [
        played.score(turn),
        played.scoreOf((turn % 2 === 0) === (game.turn === 'p1')),
      ]),
  );
  return { scale: bestScale(forecasts), games: games.length };
}
