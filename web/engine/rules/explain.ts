// Why the kernel refused a move. This only chooses words: it never decides what is legal.
import { mustPlace } from '../../games/board.js';
import type { Ruleset } from '../../games/ruleset.js';
import { say } from '../../locales/en/errors.js';
import type { Message } from '../../locales/message.js';
import { kernelOf } from './families/index.js';
import type { Setup } from './position-text.js';
import { type MoveParts, type Notation, formatMove, parseMove } from './notation.js';

/** What it needs of a `Game`. */
interface Board extends Setup {
  readonly ruleset: Ruleset;
  readonly notation: Notation;
  readonly forbiddenMoves: readonly string[];
  legalMoves(): string[];
}

export function explainIllegal(game: Board, move: MoveParts): Message {
  const { from, to, taken } = move;
  const { pieces, turn: player, ruleset } = game;
  const unknown = [from, to, ...taken].find((name) => name && !game.notation.codes.has(name));
  if (unknown) return say('noPoint', { point: unknown });
  if (to === undefined) return say('noPassing');

  const path = formatMove({ from, to, taken: [] });
  if (game.forbiddenMoves.includes(path)) return say('mayNotRepeat');
  const removals = game.legalMoves().filter((word) => word.startsWith(`${path}x`));
  if (removals.length) return explainRemoval(game, taken, removals);

  const occupied = say('occupied', { point: to });
  if (from === undefined) return game.hands[player] ? occupied : say('emptyHand');
  if (game.hands[player] && mustPlace(ruleset)) return say('stillPlacing', { player });
  if (!pieces.has(from)) return say('noPiece', { point: from });
  if (pieces.get(from)?.player !== player) return say('enemyPiece', { player, point: from });
  if (from === to) return say('mustLeave');
  return (
    kernelOf(ruleset).obstacle?.(ruleset, pieces, from, to) ??
    (pieces.has(to) ? occupied : say('outOfReach', { from, to }))
  );
}

function explainRemoval(
  game: Board,
  taken: readonly string[],
  removals: readonly string[],
): Message {
  const [point, extra] = taken;
  const points = removals.flatMap((word) => parseMove(word).taken).join(', ');
  if (point === undefined) return say('mustRemove', { points });
  if (extra) return say('removesOne');
  const piece = game.pieces.get(point);
  return say(piece && piece.player !== game.turn ? 'safeInMill' : 'noEnemy', { point });
}
