import { type Game, loadGame } from '../../engine/rules/game.js';
import { formatPosition } from '../../engine/rules/position-text.js';
import { mustPlace, startingHand, startingPieces } from '../../games/board.js';
import { lookOf } from '../../games/look.js';
import { P1_PIECE, type Piece, countPieces, kingsOf } from '../../games/points.js';
import type { Player } from '../../games/ruleset.js';
import { type GameRecord, recordOf } from '../../records/record.js';

/** A position under construction. It may be impossible until `finish` checks it. */
export class Editor {
  readonly palette: readonly Piece[];
  readonly pieces: Map<string, Piece>;
  /** `undefined` erases. */
  brush: Piece | undefined = P1_PIECE;
  turn: Player;
  /** As they were asked for; see `hands`. */
  readonly #hands: Record<Player, number>;
  readonly #game: Game;

  constructor(game: Game) {
    this.#game = game;
    this.palette = lookOf(game.ruleset).pieces;
    this.pieces = game.pieces;
    this.#hands = { ...game.hands };
    this.turn = game.turn;
  }

  /** Pieces on the board come out of the hands. Where players must place in turn, the second's fixes the first's. */
  get hands(): Record<Player, number> {
    const { ruleset } = this.#game;
    const lead = Number(this.turn === 'p2');
    const room = (player: Player): number =>
      startingHand(ruleset) +
      countPieces(startingPieces(ruleset), player) -
      countPieces(this.pieces, player);
    const held = (player: Player): number =>
      Math.max(0, Math.min(this.#hands[player], room(player)));
    if (!mustPlace(ruleset)) return { p1: held('p1'), p2: held('p2') };
    const p2 = Math.max(0, Math.min(held('p2'), room('p1') + lead));
    return { p1: Math.max(0, p2 - lead), p2 };
  }

  setHand(player: Player, count: number): void {
    this.#hands[player] = count;
    if (player === 'p1' && mustPlace(this.#game.ruleset))
      this.#hands.p2 = count + Number(this.turn === 'p2' && count > 0);
  }

  /** Painting a piece over its like removes it, and there is only ever one king. */
  paint(point: string): void {
    const { brush, pieces } = this;
    if (!brush || pieces.get(point) === brush) return void pieces.delete(point);
    if (brush.king) for (const old of kingsOf(pieces)) pieces.delete(old);
    pieces.set(point, brush);
  }

  get position(): string {
    return formatPosition(this.#game.ruleset, {
      pieces: this.pieces,
      hands: this.hands,
      turn: this.turn,
      quietTurns: 0,
    });
  }

  async finish(): Promise<GameRecord> {
    const { ruleset, drawRules } = this.#game;
    return recordOf(await loadGame(ruleset, { position: this.position, drawRules }));
  }
}
