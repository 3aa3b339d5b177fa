// Brings a game in line with what a server, or a friend's link, says of it.
import type { Game } from '../../engine/rules/game.js';
import { checkOption } from '../../games/checks.js';
import { BoardloreError } from '../../games/errors.js';
import { PLAYERS } from '../../games/ruleset.js';
import { say } from '../../locales/en/errors.js';
import { GAME_END_REASONS, type GameEnd } from '../../records/record.js';
import type { Times } from './clock.js';
import type { MatchEvent } from './match-events.js';
import type { Match } from './match.js';
import { nodesOf, sharedTurns } from './timeline.js';

export interface SyncState {
  /** All turns since the start. */
  readonly moves?: string | readonly string[] | undefined;
  /** Each player's time, in milliseconds. */
  readonly clocks?: Readonly<Times> | null | undefined;
  /** `null` for a game that goes on. */
  readonly result?:
    { readonly winner: GameEnd['winner']; readonly reason?: GameEnd['reason'] } | null | undefined;
}

/** The last times that each match was given. Given again, they would turn its clock back. */
const lastTimes = new WeakMap<Match, string>();

/** Changes nothing if it throws. */
export function sync(match: Match, state: SyncState): void {
  const { moves, clocks, result } = checkOption.fields('sync', state, [
    'moves',
    'clocks',
    'result',
  ]);
  const { record } = match.timeline;
  const game = replayed(match.game, moves ?? match.sheet.playedMoves);
  let times = clocks === undefined || clocks === null ? undefined : checkTimes(clocks);
  const isSameLine =
    String(game.moves) === String(record.moves) &&
    String(game.moves) === String(match.sheet.playedMoves);
  const declared = result === undefined ? (isSameLine ? record.result : null) : checkResult(result);
  const end = game.result ?? declared;
  // Whoever has run out of time has none left.
  if (!times && end?.reason === 'time' && end.winner && !record.result && match.sheet.clock) {
    const { clock } = match.sheet;
    times = { p1: 0, p2: 0, [end.winner]: clock.leftFor(end.winner) };
  }
  const stamp = JSON.stringify([times, game.moves]);
  const newTimes = stamp === lastTimes.get(match) ? undefined : times;
  if (times) lastTimes.set(match, stamp);
  const isSame = isSameLine && JSON.stringify(end) === JSON.stringify(record.result);
  const { sheet: before, timeline } = match;
  if (isSame && before.details.synced && match.live && newTimes) {
    match.live.takeFromServer(newTimes);
    return match.retime();
  }
  if (isSame && before.details.synced && !newTimes) return;
  const lookedAt = timeline.hasAhead && timeline.node !== before.head ? timeline.node : undefined;
  match.overrule((sheet) => {
    sheet.takeFromServer(newTimes);
    return isSame ? [] : align(match, () => sheet.align(game.moves, end, false));
  });
  // A watcher who is looking back stays there, and a player is brought to the move.
  if (
    lookedAt &&
    (!match.hasPerson || !match.settings.isActive) &&
    nodesOf(record.root).includes(lookedAt)
  )
    match.browse((cursor) => cursor.goTo(lookedAt));
}

/** Makes `moves` the main line. Moves of the record that differ stay as a variation. */
export function adopt(match: Match, moves: readonly string[], result: GameEnd | null): void {
  match.overrule((sheet) => align(match, () => sheet.align(moves, result, true)));
}

function align({ game, timeline: { record } }: Match, change: () => number): MatchEvent[] {
  const before = record.result;
  const news = change();
  const moves = game.turns
    .slice(game.turns.length - news)
    .map((turn) => ({ type: 'move', turn, source: 'script' }) as const);
  const { result } = record;
  const ending =
    result && (news || !before || before.winner !== result.winner)
      ? [{ type: 'end', result } as const]
      : [];
  return [...(news ? moves : [{ type: 'step' } as const]), ...ending, { type: 'edit' }];
}

function replayed(shown: Game, moves: unknown): Game {
  const words =
    typeof moves === 'string'
      ? moves.split(/\s+/).filter(Boolean)
      : checkOption.list('moves', moves, (field, word) => checkOption.text(field, word));
  const game = shown.clone();
  const shared = sharedTurns(game.moves, words);
  for (let turn = game.turns.length; turn > shared; turn--) game.undo();
  for (let turn = shared; turn < words.length; turn++) {
    try {
      game.play(words[turn] ?? '');
    } catch (error) {
      if (!(error instanceof BoardloreError)) throw error;
      throw new BoardloreError(
        error.code,
        say('inTurn', { turn: turn + 1, error: error.explanation }),
        { field: 'moves' },
      );
    }
  }
  return game;
}

function checkTimes(clocks: unknown): Times {
  const fields = checkOption.fields('clocks', clocks, PLAYERS);
  // A server that is a moment late may report less than nothing.
  const [p1 = 0, p2 = 0] = PLAYERS.map((player) => {
    const time = fields[player];
    return typeof time === 'number' && Math.abs(time) < 2 ** 31
      ? Math.max(0, Math.round(time))
      : checkOption.expected(`clocks.${player}`, 'milliseconds', time);
  });
  return { p1, p2 };
}

function checkResult(result: unknown): GameEnd | null {
  if (result === null) return null;
  const { winner, reason = 'unknown' } = checkOption.fields('result', result, ['winner', 'reason']);
  return {
    winner: winner === null ? null : checkOption.choice('result.winner', winner, PLAYERS),
    reason: checkOption.choice('result.reason', reason, GAME_END_REASONS),
  };
}
