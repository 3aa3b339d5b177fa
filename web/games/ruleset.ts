// A game as data. `docs/house-rules.md` explains each field.

export const PLAYERS = ['p1', 'p2'] as const;
export type Player = (typeof PLAYERS)[number];

export function opponent(player: Player): Player {
  return player === 'p1' ? 'p2' : 'p1';
}

export const BLOCKED_RULES = ['passes', 'loses'] as const;
export const REPETITION_RULES = [
  'ignored',
  'draw',
  'p2-loses',
  'mover-wins',
  'mover-loses',
  'p2-forbidden',
] as const;

interface CommonRuleset {
  /** What to call the game. */
  readonly name: string;
  /** What a player with no move does. */
  readonly blocked: (typeof BLOCKED_RULES)[number];
  /** What a repeated position means while the draw rules are on. */
  readonly repetition: (typeof REPETITION_RULES)[number];
  /** The occurrence at which it ends the game: 2 or 3, the default. */
  readonly repetitionAt: number;
}

export const TAFL_PIECES = ['attacker', 'defender', 'king'] as const;
export type TaflPiece = (typeof TAFL_PIECES)[number];
export const ESCAPES = ['edge', 'corner'] as const;
export const KING_STRENGTHS = ['weak', 'strong-near-throne', 'strong', 'surrounded'] as const;
export const KING_ARMS = ['armed', 'unarmed', 'hammer', 'anvil'] as const;
export const SHIELDWALLS = ['none', 'weak', 'strong'] as const;

/** The throne or the corners, and which pieces they admit and threaten. */
export interface SpecialSquares {
  readonly squares: readonly string[];
  readonly stop: readonly TaflPiece[];
  readonly cross: readonly TaflPiece[];
  readonly hostileWhenEmpty: readonly TaflPiece[];
  readonly hostileWhenOccupied: readonly TaflPiece[];
}

export interface TaflRuleset extends CommonRuleset {
  readonly family: 'tafl';
  readonly size: number;
  /** Rank 1 first: `t` an attacker, `T` a defender, `K` the king, a number that many empty squares. */
  readonly start: string;
  /** `p1` is always the attackers. */
  readonly first: Player;
  readonly escape: (typeof ESCAPES)[number];
  readonly kingStrength: (typeof KING_STRENGTHS)[number];
  readonly kingArms: (typeof KING_ARMS)[number];
  readonly throne: SpecialSquares;
  readonly corners: SpecialSquares;
  /** Squares that attackers may leave and nobody may enter. Those that touch are one camp. */
  readonly camps: readonly string[];
  readonly shieldwall: (typeof SHIELDWALLS)[number];
  readonly exitFort: boolean;
  readonly encirclement: boolean;
  readonly linnaeanCapture: boolean;
}

export const REMOVALS = ['loose', 'loose-first', 'any'] as const;

export interface MillBoard {
  /** Where to draw each point, in any unit, with y upwards. A name is a letter and a number. */
  readonly points: Readonly<Record<string, readonly [x: number, y: number]>>;
  /** Whole straight lines. Neighbours in a line are adjacent, and a mill is three in a row. */
  readonly lines: readonly (readonly string[])[];
}

export interface MillRuleset extends CommonRuleset {
  readonly family: 'mill';
  readonly board: MillBoard;
  readonly pieces: number;
  readonly removal: (typeof REMOVALS)[number];
  readonly losesAt: number;
  /** A player with this many pieces or fewer moves to any empty point; 0 for never. */
  readonly fliesAt: number;
  readonly flyingPoints: readonly string[];
  readonly exactlyThree: boolean;
  readonly fullBoardDraws: boolean;
  /** Whether a player with pieces in hand may move one on the board instead of placing. */
  readonly movesWhilePlacing: boolean;
  /** Whether three in a row wins at once, so that nothing is ever removed. */
  readonly rowWins: boolean;
}

export const MOVEMENTS = ['none', 'step', 'knight'] as const;
export const GRID_MILLS = ['none', 'exactly-three', 'three-or-more'] as const;
export const GRID_GOALS = ['none', 'centre', 'row', 'row-with-centre'] as const;

export interface GridRuleset extends CommonRuleset {
  readonly family: 'grid';
  readonly size: number;
  /** Rank 1 first: `x` a marker of `p1`, `o` one of `p2`. Empty text is an empty board. */
  readonly start: string;
  readonly hand: number;
  readonly movement: (typeof MOVEMENTS)[number];
  readonly mill: (typeof GRID_MILLS)[number];
  readonly diagonalMills: boolean;
  readonly rowsProtect: boolean;
  /** `null` where nobody loses by running out of markers. */
  readonly losesAt: number | null;
  readonly fliesAt: number;
  readonly goal: (typeof GRID_GOALS)[number];
}

export type Ruleset = TaflRuleset | MillRuleset | GridRuleset;
export type Family = Ruleset['family'];

type TaflChanges = Partial<Omit<TaflRuleset, 'throne' | 'corners'>> & {
  readonly throne?: Partial<SpecialSquares>;
  readonly corners?: Partial<SpecialSquares>;
};

/** A catalogue game with changes. */
export type HouseRules = { readonly base: string } & (
  TaflChanges | Partial<MillRuleset> | Partial<GridRuleset>
);

/** A new mill game; what it leaves out is as in Xonin Shatar. */
export type NewMillGame = Pick<MillRuleset, 'family' | 'board' | 'pieces'> & Partial<MillRuleset>;

/** A new tafl or grid game, which may leave out the fields that have a default. */
type NewSquareGame =
  | (Omit<TaflRuleset, 'repetitionAt' | 'camps'> & Partial<TaflRuleset>)
  | (Omit<GridRuleset, 'repetitionAt'> & Partial<GridRuleset>);

/** A catalogue id, an OpenTafl rule string, or rules as an object. */
export type GameSpec = string | Ruleset | HouseRules | NewMillGame | NewSquareGame;

export const DEFAULT_RULES = {
  name: 'House rules',
  blocked: 'passes',
  repetition: 'draw',
  repetitionAt: 3,
} as const;

/** Whether it matters that a position stands for the second time. */
export function countsSecondOccurrence({ repetition, repetitionAt }: Ruleset): boolean {
  return repetition === 'p2-forbidden' || repetitionAt === 2;
}

/** What house rules on a `base` are called unless they give a name. */
export function houseName(base: Ruleset): string {
  return `${base.name} (house rules)`;
}
