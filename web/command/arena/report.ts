import { PLAYERS } from '../../games/ruleset.js';
import { type PlayedGame, type Seat, firstScore } from './match.js';
import { estimate } from './statistics.js';

/** The mean score of each pair of which both games were played. */
export function pairScores(games: readonly PlayedGame[]): number[] {
  const pairs = new Map<number, number[]>();
  for (const game of games)
    pairs.set(game.pair, [...(pairs.get(game.pair) ?? []), firstScore(game)]);
  return [...pairs.values()].flatMap(([a = 0, b]) => (b === undefined ? [] : [(a + b) / 2]));
}

function record(games: readonly PlayedGame[]): string {
  const count = (score: number): number =>
    games.filter((game) => firstScore(game) === score).length;
  return `+${count(1)} =${count(0.5)} -${count(0)}`;
}

function signed(elo: number): string {
  return `${elo < 0 ? '-' : '+'}${Number.isFinite(elo) ? Math.round(Math.abs(elo)) : '∞'}`;
}

export function scoreLine(games: readonly PlayedGame[]): string {
  const pairs = pairScores(games);
  const counts = `${games.length} games, ${record(games)}`;
  if (!pairs.length) return counts;
  const { score, margin, elo, eloLow, eloHigh } = estimate(pairs);
  return `${counts}: ${(100 * score).toFixed(1)}% ± ${(100 * margin).toFixed(1)}, Elo ${signed(elo)} (95%: ${signed(eloLow)} to ${signed(eloHigh)})`;
}

export function report(games: readonly PlayedGame[], names: Record<Seat, string>): string {
  const pace = (seat: Seat): string => {
    const total = (key: 'ms' | 'moves'): number =>
      games.reduce((sum, game) => sum + game.thinking[seat][key], 0);
    return (total('ms') / Math.max(1, total('moves'))).toFixed(1);
  };
  const endings = new Map<string, number>();
  for (const { reason, forfeitedBy } of games) {
    const ending = forfeitedBy ? `forfeit: the ${forfeitedBy} engine ${reason}` : reason;
    endings.set(ending, (endings.get(ending) ?? 0) + 1);
  }
  const wins = PLAYERS.map(
    (player) => `${player} ${games.filter((game) => game.winner === player).length}`,
  );
  return [
    `${names.first} against ${names.second}`,
    scoreLine(games),
    ...PLAYERS.map(
      (player) => `  as ${player}: ${record(games.filter((game) => game.firstPlays === player))}`,
    ),
    `Wins by side: ${wins.join(', ')}`,
    `Time a move: ${pace('first')} ms against ${pace('second')} ms`,
    'Endings:',
    ...[...endings].map(([ending, count]) => `  ${count} × ${ending}`),
  ].join('\n');
}
