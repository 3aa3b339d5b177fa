import { checkOption, checkRuleset } from '../../games/checks.js';
import { BoardloreError } from '../../games/errors.js';
import type { GameInfo } from '../../games/game-info.js';
import { type Piece, type Point, countPieces, kingsOf } from '../../games/points.js';
import { type ResolvedGame, resolveGame } from '../../games/resolve.js';
import type { Result } from '../../games/result.js';
import { type GameSpec, type Player, type Ruleset, opponent } from '../../games/ruleset.js';
import { say } from '../../locales/en/errors.js';
import type { Message } from '../../locales/message.js';
import { explainIllegal } from './explain.js';
import { GameRules, type State } from './game-rules.js';
import { type MoveParts, type Notation, formatMove, parseMove } from './notation.js';
import { type Setup, formatPosition, parsePosition, startingSetup } from './position-text.js';
import type { EncodedPosition } from '../wasm/instance.js';

export interface GameOptions {
  /** Where the game starts, as `Game.position` writes it. */
  readonly position?: string | undefined;
  /** Turns to play from there, as a list or as words with spaces between. */
  readonly moves?: string | readonly string[] | undefined;
  /** Whether repetition and 100 turns without progress end the game. They do by default. */
  readonly drawRules?: boolean | undefined;
}

/** What a turn did. */
export interface Turn {
  /** The turn's word, as `legalMoves` gives it. */
  readonly move: string;
  readonly player: Player;
  readonly from: string | undefined;
  readonly to: string | undefined;
  /** The points that lost a piece, by choice or by sandwich. A captured king stays on the board. */
  readonly captures: readonly string[];
  /** The mills that the turn closed or the row that won, three points each. */
  readonly rows: readonly (readonly string[])[];
}

/** Starts a game from a catalogue id, an OpenTafl rule string or a ruleset. */
export async function loadGame(game: GameSpec, options: GameOptions = {}): Promise<Game> {
  const resolved = resolveGame(game);
  const {
    position,
    moves = [],
    drawRules = true,
  } = checkOption.fields('options', options, ['position', 'moves', 'drawRules']);
  const words =
    typeof moves === 'string'
      ? moves.split(/\s+/).filter(Boolean)
      : checkOption.list('moves', moves, (field, word) => checkOption.text(field, word));
  const hasDrawRules = checkOption.flag('drawRules', drawRules);
  const rules = await GameRules.create(resolved.ruleset, hasDrawRules);
  const opening = openingState(rules, resolved.ruleset);
  const start =
    position === undefined ? opening : rules.setUp(parsePosition(resolved.ruleset, position));
  const loaded = new Game({ ...resolved, drawRules: hasDrawRules, rules, opening, start });
  words.forEach((word, index) => {
    try {
      loaded.play(word);
    } catch (error) {
      if (!(error instanceof BoardloreError)) throw error;
      const message = say('inTurn', { turn: index + 1, error: error.explanation });
      throw new BoardloreError(error.code, message, { field: 'moves' });
    }
  });
  return loaded;
}

function openingState(rules: GameRules, ruleset: Ruleset): State {
  try {
    const state = rules.setUp(startingSetup(ruleset));
    if (!state.result) return state;
  } catch (error) {
    if (!(error instanceof BoardloreError)) throw error;
  }
  return checkRuleset.fail('start', say('overAtStart'));
}

/** What a game and its copies have in common. */
interface Basis extends ResolvedGame {
  readonly drawRules: boolean;
  readonly rules: GameRules;
  readonly opening: Setup;
  readonly start: State;
}

/** Unlike `instanceof`, this also knows the games of a second copy of the script. */
const BRAND = Symbol.for('boardlore.game');

export function isGame(value: unknown): value is Game {
  return typeof value === 'object' && value !== null && BRAND in value;
}

/** A game in progress. Every method answers at once, and one that throws changes nothing. */
export class Game {
  readonly #basis: Basis;
  #state: State;
  #turns: Turn[] = [];

  /** @internal Use `loadGame`. */
  constructor(basis: Basis) {
    this.#basis = basis;
    this.#state = basis.start;
    Object.defineProperty(this, BRAND, { value: true });
  }

  get ruleset(): Ruleset {
    return this.#basis.ruleset;
  }

  /** The catalogue's entry; `undefined` under house rules. */
  get info(): GameInfo | undefined {
    return this.#basis.info;
  }

  get drawRules(): boolean {
    return this.#basis.drawRules;
  }

  /** The board's points with their places, rank by rank. */
  get points(): readonly Point[] {
    return this.notation.points;
  }

  get turn(): Player {
    return this.#state.turn;
  }

  /** Turns since the last placement or capture. */
  get quietTurns(): number {
    return this.#state.quietTurns;
  }

  /** `null` while the game goes on. */
  get result(): Result | null {
    return this.#state.result;
  }

  get position(): string {
    return formatPosition(this.ruleset, this.#state);
  }

  /** The position before the first of `moves`; `undefined` if it is the game's usual start. */
  get startPosition(): string | undefined {
    const { ruleset, start, opening } = this.#basis;
    const text = formatPosition(ruleset, start);
    return text === formatPosition(ruleset, opening) ? undefined : text;
  }

  /** A 64-bit hash of the pieces, the hands and the turn. It may differ between releases. */
  get hash(): bigint {
    return this.#state.key;
  }

  get moves(): string[] {
    return this.#turns.map((turn) => turn.move);
  }

  get turns(): Turn[] {
    return [...this.#turns];
  }

  /** What stands on each occupied point. */
  get pieces(): Map<string, Piece> {
    return new Map(this.#state.pieces);
  }

  get hands(): Readonly<Record<Player, number>> {
    return this.#state.hands;
  }

  /** How many pieces each player has lost. */
  get lost(): Readonly<Record<Player, number>> {
    const total = ({ pieces, hands }: Setup, player: Player): number =>
      countPieces(pieces, player) + hands[player];
    const lost = (player: Player): number =>
      total(this.#basis.opening, player) - total(this.#state, player);
    return { p1: lost('p1'), p2: lost('p2') };
  }

  legalMoves(): string[] {
    return this.moveCodes.map((move) => this.notation.word(move));
  }

  /** The moves by which the king would escape if it were its turn. */
  escapes(): string[] {
    return this.#basis.rules.escapes(this.#state).map((move) => this.notation.word(move));
  }

  /** Plays a turn. Captures that follow by themselves may be written or left out. */
  play(move: string): Turn {
    const parts = parseMove(move);
    const { rules } = this.#basis;
    const before = this.#state;
    if (before.result) {
      throw new BoardloreError(
        'game-over',
        say('playedAfterEnd', { move, ending: before.result.reason }),
      );
    }
    const code =
      this.notation.find(this.moveCodes, parts) ?? refuse(parts, explainIllegal(this, parts));
    const after = rules.play(before, code);
    const captures = [...before.pieces]
      .filter(
        ([name, { player }]) => player !== before.turn && after.pieces.get(name)?.player !== player,
      )
      .map(([name]) => name);
    const fallen = after.result?.reason === 'king-captured' ? kingsOf(after.pieces) : [];
    const spared = parts.taken.find((name) => !captures.includes(name) && !fallen.includes(name));
    if (spared) refuse(parts, say('noCapture', { point: spared }));

    const { from, to } = parts;
    const rows = to ? rules.rows(after, to) : [];
    const turn = Object.freeze({
      move: this.notation.word(code),
      player: before.turn,
      from,
      to,
      captures,
      rows,
    });
    this.#state = after;
    this.#turns.push(turn);
    return turn;
  }

  /** Takes back the last turn and returns it, if there is one. */
  undo(): Turn | undefined {
    this.#state = this.#state.previous ?? this.#state;
    return this.#turns.pop();
  }

  /** An independent game with the same history. */
  clone(): Game {
    const copy = new Game(this.#basis);
    copy.#state = this.#state;
    copy.#turns = [...this.#turns];
    return copy;
  }

  /** @internal */
  get notation(): Notation {
    return this.#basis.rules.notation;
  }

  /** @internal The same position, as if the player to move had given up the turn. */
  get afterNullMove(): Game {
    const start = this.#basis.rules.setUp({ ...this.#state, turn: opponent(this.turn) });
    return new Game({ ...this.#basis, start });
  }

  /** @internal The legal moves as the kernel numbers them. */
  get moveCodes(): number[] {
    return this.#basis.rules.legalMoves(this.#state);
  }

  /** @internal The moves that only the repetition rule forbids. */
  get forbiddenMoves(): string[] {
    return this.#basis.rules.forbiddenMoves(this.#state).map((move) => this.notation.word(move));
  }

  /** @internal The position as a worker needs it. */
  get encoded(): EncodedPosition {
    return this.#basis.rules.encode(this.#state);
  }
}

function refuse(parts: MoveParts, reason: Message): never {
  throw new BoardloreError('illegal-move', say('illegal', { move: formatMove(parts), reason }));
}
