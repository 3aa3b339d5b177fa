// What a family of games says about itself. Its side of the engine is in `web/engine/rules/families`.
import type { say as sayOfKing } from '../../locales/en/king.js';
import type { Message } from '../../locales/message.js';
import type { Fields } from '../checks.js';
import type { Letters } from '../layout.js';
import type { Piece, Point } from '../points.js';
import type { Player, Ruleset } from '../ruleset.js';
import type { Symmetry } from '../symmetry.js';

export type Pieces = ReadonlyMap<string, Piece>;

export interface FamilyDescription<R extends Ruleset> {
  /**
   * The fields that a ruleset may leave out. Every new field belongs here, and a default never
   * changes: signatures leave these values out.
   */
  readonly defaults: Partial<R>;
  /** Fills in what house rules leave out, beyond the fields that they take whole from their `base`. */
  complete?(given: Fields, base: R | undefined): Fields;
  /** Returns a deep copy, with keys and lists in a canonical order, on which saved games rely. */
  validate(fields: Fields): R;
  /** By rank, and by letter within a rank. */
  points(ruleset: R): Point[];
  readonly letters: Letters;
  /** An empty `layout` is an empty board. */
  start(ruleset: R): { layout: string; hand: number; first: Player };
  /** Whether a player with pieces in hand may move instead, so that the hands need not shrink together. */
  movesWhilePlacing?(ruleset: R): boolean;
  /** Why no game can have `pieces` on its board, apart from their number. */
  objection?(ruleset: R, pieces: Pieces, start: Pieces): Message | undefined;
  symmetries(ruleset: R): Symmetry[];
  /** Whether a row of three removes a piece of the player's choice. */
  hasMills(ruleset: R): boolean;
  look(ruleset: R): FamilyLook;
  readonly words: FamilyWords<R>;
}

type Landmark = 'throne' | 'corner' | 'camp' | 'goal' | 'flying';

export interface FamilyLook {
  readonly surface: 'squares' | 'lines';
  /** Empty for squares. */
  readonly lines: readonly (readonly string[])[];
  readonly landmarks: ReadonlyMap<string, Landmark>;
  readonly tones: Readonly<Record<Player, 'light' | 'dark'>>;
  readonly pieceShape: 'pebble' | 'disc';
}

/** Makes the sentences that name a game's king. */
export type SayOfKing = typeof sayOfKing;

/** `false` where the game lacks that rule. */
export type Sentence = Message | false;

export interface FamilyWords<R extends Ruleset> {
  side(player: Player): Message;
  piece(player: Player): Message;
  rules(ruleset: R, start: Pieces, ofKing: SayOfKing): Sentence[];
  repetition(ruleset: R): Sentence;
  /** The sentence that says which turns count towards the draw for lack of progress. */
  readonly quietLimit: 'noCapture' | 'noProgress';
  goal(ruleset: R, player: Player | undefined, ofKing: SayOfKing): Message;
  wins(winner: Player): Message;
  blocked(loser: Player): Message;
  tooFewPieces(loser: Player, ruleset: R): Message;
}
