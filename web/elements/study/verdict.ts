// What analysis says of perfect play, a sentence at a time.
import type { ExactValues, Value } from '../../engine/exact/values.js';
import type { Game } from '../../engine/rules/game.js';
import { hasRepeated } from '../../engine/search/levels.js';
import type { SearchResult } from '../../engine/search/options.js';
import { needsTables } from '../../engine/search/profiles.js';
import { MAX_QUIET_TURNS } from '../../games/result.js';
import { type Player, opponent } from '../../games/ruleset.js';
import { say } from '../../locales/en/study.js';
import type { Message } from '../../locales/message.js';

export interface Knowledge {
  /** `null` once it is clear that there are none. */
  readonly exact: ExactValues | null | undefined;
  readonly result: SearchResult | undefined;
}

/** Whether a win that the tables give may well come too late. */
export function isDrawNear({ drawRules, quietTurns, encoded }: Game): boolean {
  return drawRules && (quietTurns > MAX_QUIET_TURNS / 2 || hasRepeated(encoded.history));
}

/** `isMarking` says whether the board shows the analysis's marks, which then need explaining. */
export function verdictOn(
  game: Game,
  { exact, result }: Knowledge,
  nameOf: (player: Player) => string,
  isMarking: boolean,
): Message[] {
  const { ruleset, turn, info, drawRules } = game;
  if (!exact) {
    const isExpected =
      exact === null && ruleset.family === 'mill' && (info?.solution || needsTables(game));
    return isExpected && result && !result.value ? [say('estimates')] : [];
  }
  const { value, unlimited, trap } = exact;
  const winner = (own: Value): { side: string } => ({
    side: nameOf(own === 'win' ? turn : opponent(turn)),
  });
  const signs = isMarking ? [say('signs')] : [];
  if (unlimited) return [say('cutShort', winner(unlimited)), ...signs];
  if (value === 'draw') return [say('solvedDraw'), ...signs];
  // The search knows the draw rules, so a win that it has seen to the end assumes nothing.
  const isCertain = !drawRules || Boolean(result?.winIn);
  const claim =
    !isCertain && isDrawNear(game)
      ? [say('wouldWin', winner(value)), say('drawIsNear')]
      : [say('solvedWin', winner(value)), ...(isCertain ? [] : [say('assumes')])];
  if (value === 'win') return [...claim, ...signs];
  return [
    ...claim,
    say(isMarking ? 'allLoseMarked' : 'allLose'),
    ...(trap ? [say('trap', { move: trap.move, count: trap.right, total: trap.replies })] : []),
  ];
}
