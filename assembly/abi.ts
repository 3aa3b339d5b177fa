// What the WASM module and its host agree on. Both AssemblyScript and TypeScript compile this file.

export const enum Family {
  Tafl,
  Mill,
  Grid,
}

/** The first two double as the sides' numbers. */
export const enum Piece {
  P1,
  P2,
  King,
  None,
}

/** An outcome is `ending | winner << WINNER_SHIFT`, and 0 while the game goes on. */
export const enum Ending {
  None,
  KingEscaped,
  KingCaptured,
  Encircled,
  ExitFort,
  TooFewPieces,
  Blocked,
  FullBoard,
  Row,
  CentreReached,
  TwoPasses,
  Repetition,
  NoProgress,
}
export const WINNER_SHIFT = 8;
export const NOBODY = 2;

/** What it means that a position recurs. */
export const enum Repetition {
  Ignored,
  Draw,
  P2Loses,
  MoverWins,
  MoverLoses,
  P2Forbidden,
}

export const enum KingStrength {
  Weak,
  StrongNearThrone,
  Strong,
  Surrounded,
}

export const enum Shieldwall {
  None,
  BetweenPieces,
  AlsoAgainstCorners,
}

/** Flags of a tafl square. The last four are shifted left by a `Piece`. */
export const enum SquareFlag {
  OnBoard = 1,
  Edge = 2,
  Throne = 4,
  Corner = 8,
  Goal = 16,
  Camp = 32,
  MayStop = 0x100,
  MayCross = 0x1000,
  HostileEmpty = 0x10000,
  HostileOccupied = 0x100000,
}

export const enum Removal {
  Loose,
  LooseFirst,
  Any,
  /** A row wins instead. */
  None,
}

export const enum Movement {
  None,
  Step,
  Knight,
}

export const enum GridMill {
  None,
  ExactlyThree,
  ThreeOrMore,
}

/** Stands for a step that a move lacks. To the host a move is opaque: it asks for the steps. */
export const NO_POINT = 0xff;
export const NO_MOVE = 0;
export const PASS = 0xffffff;
/** On square boards a point is `rank * RANK_STEP + file`. */
export const RANK_STEP = 16;

/** A position starts with its 64-bit key, then two words: the side to move and the quiet turns. */
export const POSITION_BYTES = 160;
/** How many earlier positions are kept for the repetition rule: more than the quiet turns allowed. */
export const MAX_HISTORY = 128;
export const MAX_PLY = 120;
export const MAX_DEPTH = 100;
export const MAX_PERFT_DEPTH = 20;
export const MAX_LINES = 8;
/** A reported line is these words: score, length, moves. */
export const LINE_WORDS = 128;

/** A win in n turns scores `WIN - n`. */
export const WIN = 32000;
export const PROVEN_WIN = 31000;

/** What is added to the hand-written terms. */
export const enum EvaluatorKind {
  Terms,
  Network,
  Patterns,
}

/** A network has a multiple of `WIDTH_STEP` hidden units. The first `POLICY_WIDTH` also rank moves. */
export const WIDTH_STEP = 64;
export const MAX_WIDTH = 256;
export const POLICY_WIDTH = 32;
/** Where each kind of row starts in a network; `core/network.ts` explains them. */
export const enum Row {
  Absolute = 0,
  Relative = 512,
  Anchor = 1024,
  Output = 1120,
  Count = 1136,
}
/** The kinds of view from a square; see `core/sight.ts`. */
export const SIGHTS = 406;
/** For each piece and each end of its move, the policy has a row by point, by offset, and then by sight. */
export const FIRST_SIGHT_ROW = 3 * 2 * 2 * 256;
export const POLICY_ROWS = FIRST_SIGHT_ROW + 3 * 2 * SIGHTS;
/** In a network's whole numbers, an activation of 1 is `SUM_SCALE` and a weight on it `OUTPUT_SCALE`. */
export const SUM_SCALE = 255;
export const OUTPUT_SCALE = 64;
/** A network is trained so that this score multiplies the odds of winning by e. */
export const SCORE_SCALE = 200;

/** Mill endgames are solved up to this many pieces, as far as they fit into `ENDGAME_BYTES`. */
export const ENDGAME_PIECES = 7;
export const MAX_SYMMETRIES = 32;

/** Memory holds what all threads share, one arena for each, the table, and then the endgames. */
export const SHARED_BYTES = 0x100000;
export const ARENA_BYTES = 0x280000;
export const BUCKET_BYTES = 32;
export const ENDGAME_BYTES = 0x800000;
