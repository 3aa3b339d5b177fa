import { type Game, loadGame } from '../../engine/game.js';
import { formatPosition } from '../../engine/position-text.js';
import { KING, P1_PIECE, P2_PIECE, type Piece, kingsOf } from '../../games/points.js';
import type { Player } from '../../games/ruleset.js';
import { type GameRecord, recordOf } from '../../records/record.js';

/** A position under construction. It may be impossible until `finish` checks it. */
export class Editor {
  readonly palette: readonly Piece[];
  readonly pieces: Map<string, Piece>;
  readonly hands: Record<Player, number>;
  /** `undefined` erases. */
  brush: Piece | undefined = P1_PIECE;
  turn: Player;
  readonly #game: Game;

  constructor(game: Game) {
    this.#game = game;
    this.palette =
      game.ruleset.family === 'tafl' ? [P1_PIECE, P2_PIECE, KING] : [P1_PIECE, P2_PIECE];
    this.pieces = game.pieces;
    this.hands = { ...game.hands };
    this.turn = game.turn;
  }

  /** Painting a piece over its like removes it, and there is only ever one king. */
  paint(point: string): void {
    const { brush, pieces } = this;
    if (!brush || pieces.get(point) === brush) return void pieces.delete(point);
    if (brush.king) for (const old of kingsOf(pieces)) pieces.delete(old);
    pieces.set(point, brush);
  }

  async finish(): Promise<GameRecord> {
    const { ruleset, drawRules } = this.#game;
    const position = formatPosition(ruleset, {
      pieces: this.pieces,
      hands: this.hands,
      turn: this.turn,
      quiet: 0,
    });
    return recordOf(await loadGame(ruleset, { position, drawRules }));
  }
}
