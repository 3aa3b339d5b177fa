// Why the kernel refused a move. This only chooses words: it never decides what is legal.
import { squareName, taflKind } from '../games/points.js';
import type { TaflRuleset } from '../games/ruleset.js';
import type { Game } from './game.js';
import { type MoveParts, formatMove, parseMove } from './notation.js';

export function explainIllegal(game: Game, move: MoveParts): string {
  const { from, to, taken } = move;
  const { pieces, turn, ruleset } = game;
  const unknown = [from, to, ...taken].find(
    (name) => name && !game.points.some((point) => point.name === name),
  );
  if (unknown) return `the board has no point ${unknown}`;
  if (to === undefined) return 'only a player with no move may pass';

  const path = formatMove({ from, to, taken: [] });
  const removals = game.legalMoves().filter((word) => word.startsWith(`${path}x`));
  if (removals.length) return explainRemoval(game, taken, removals);

  if (from === undefined && !game.hands[turn])
    return 'there is no piece to place, so a move names two points, like d2-d3';
  if (from !== undefined) {
    if (game.hands[turn]) return `${turn} still has pieces to place`;
    if (!pieces.has(from)) return `there is no piece on ${from}`;
    if (pieces.get(from)?.player !== turn)
      return `it is ${turn}'s turn, and the piece on ${from} is the opponent's`;
    if (from === to) return 'the piece must leave its point';
  }
  const obstacle =
    ruleset.family === 'tafl' && from ? explainSlide(game, ruleset, from, to) : undefined;
  return (
    obstacle ?? (pieces.has(to) ? `${to} is occupied` : `the piece on ${from} cannot reach ${to}`)
  );
}

function explainRemoval(game: Game, taken: readonly string[], removals: readonly string[]): string {
  const [point, extra] = taken;
  const choices = removals.flatMap((word) => parseMove(word).taken).join(', ');
  if (point === undefined) return `it closes a mill, so it must remove one of ${choices}`;
  if (extra) return 'a mill removes only one piece';
  const piece = game.pieces.get(point);
  return piece && piece.player !== game.turn
    ? `the piece on ${point} is safe in its mill`
    : `there is no enemy piece on ${point}`;
}

function explainSlide(
  game: Game,
  { throne, corners }: TaflRuleset,
  from: string,
  to: string,
): string | undefined {
  const [start, end] = [from, to].map((name) => game.points.find((point) => point.name === name));
  const piece = game.pieces.get(from);
  if (!start || !end || !piece) return undefined;
  if (start.x !== end.x && start.y !== end.y) return 'pieces move along a rank or a file';
  const length = Math.abs(end.x - start.x + end.y - start.y);
  for (let step = 1; step <= length; step++) {
    const square = squareName(
      start.x + step * Math.sign(end.x - start.x),
      start.y + step * Math.sign(end.y - start.y),
    );
    const area = [throne, corners].find(({ squares }) => squares.includes(square));
    if (area && !(step === length ? area.stop : area.cross).includes(taflKind(piece))) {
      return `${square} is ${area === throne ? 'the throne' : 'a corner'}`;
    }
    if (step < length && game.pieces.has(square)) return `${square} is in the way`;
  }
  return undefined;
}
