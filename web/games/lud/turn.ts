// The rules that all families share, in Ludii's language: removals, passes and the draw rules.
import { startingHand } from '../board.js';
import { MAX_QUIET_TURNS } from '../result.js';
import type { Ruleset } from '../ruleset.js';
import type { Description, Ending } from './family.js';
import { type Part, all, any, define } from './text.js';

const SEEN = '(values Remembered "Positions")';
const TURN_IS_OVER = '(not (is Next Mover))';

export interface TurnRules {
  readonly defines: readonly Part[];
  readonly start: readonly Part[];
  readonly play: string;
  readonly endings: readonly Ending[];
}

export function describeTurn(ruleset: Ruleset, family: Description, drawRules: boolean): TurnRules {
  const { earnsRemoval, roles } = family;
  const forbids = drawRules && ruleset.repetition === 'p2-forbidden';
  const passes = ruleset.blocked === 'passes';
  const moves = earnsRemoval ? '(or {"Moves"} (then (if "EarnsRemoval" (moveAgain))))' : '"Moves"';
  const isNew = any(earnsRemoval && '"EarnsRemoval"', `(not (is In "Layout" ${SEEN}))`);
  const permitted = forbids
    ? `(if (is Mover ${roles.p2}) (do ${moves} ifAfterwards:${isNew}) ${moves})`
    : moves;
  const begun = passes ? `(if (can Move "Moves") ${permitted} (move Pass))` : permitted;
  const turn = earnsRemoval ? `(if (is Prev Mover) (move Remove "Removable") ${begun})` : begun;
  const draws = drawRules ? describeDraws(ruleset, family) : undefined;
  const endings: Ending[] = [
    ...family.endings,
    passes && ['(all Passed)', 'Mover Draw'],
    (!passes || forbids) && ['(no Moves Next)', 'Mover Win'],
    ...(draws?.endings ?? []),
  ];
  return {
    defines: [
      define('Moves', 'The moves that begin a turn.', family.moves),
      earnsRemoval &&
        define('Removable', 'The pieces that a mill may remove.', family.removable || ''),
      earnsRemoval &&
        define(
          'EarnsRemoval',
          'Whether the last move closed a mill that has something to remove.',
          all(earnsRemoval, '(< 0 (count Sites in:"Removable"))'),
        ),
      ...(draws?.defines ?? []),
    ],
    start: draws?.start ?? [],
    play: draws
      ? `(or {${turn}} (then ${earnsRemoval ? `(if ${TURN_IS_OVER} "NotePosition")` : '"NotePosition"'}))`
      : turn,
    endings: earnsRemoval
      ? endings.map((ending) => ending && [`(and ${TURN_IS_OVER} ${ending[0]})`, ending[1]])
      : endings,
  };
}

/** Ludii's own repetition rules cannot count to three, so positions are remembered by a hash. */
function describeDraws(ruleset: Ruleset, { roles }: Description): Omit<TurnRules, 'play'> {
  const { repetition, repetitionAt } = ruleset;
  // The forbidding rule compares boards alone. The others add who has just moved.
  const position = (mover: string): string =>
    repetition === 'p2-forbidden' ? '"Layout"' : `(+ "Layout" ${mover})`;
  const note = `(remember Value "Positions" ${position('(mover)')})`;
  const result = {
    draw: 'Mover Draw',
    'p2-loses': `${roles.p1} Win`,
    'mover-wins': 'Mover Win',
    'mover-loses': 'Next Win',
    'p2-forbidden': undefined,
    ignored: undefined,
  }[repetition];
  const inHand = startingHand(ruleset)
    ? '(count Cell at:(handSite P1)) (count Cell at:(handSite P2))'
    : '';
  return {
    defines: [
      define('Cube', 'For the hash below.', '(* {#1 #1 #1})'),
      define(
        'Layout',
        'A hash of the pieces on the board. A start rule cannot remember a negative one.',
        '(abs (+ (results from:0 to:(difference (sites Board) (sites Empty)) ("Cube" (% ("Cube" (+ {100 (* 4 (to)) (what at:(to))})) 46337)))))',
      ),
      define(
        'Stock',
        'A count that falls with every placement and every capture.',
        inHand ? `(+ {(count Pieces All) ${inHand}})` : '(count Pieces All)',
      ),
      define(
        'NotePosition',
        'Keeps the positions since the last placement or capture.',
        `(if (is In "Stock" (values Remembered "Stocks")) ${note} (and {(forget Value "Positions" All) (remember Value "Stocks" "Stock") ${note}}))`,
      ),
    ],
    start: [
      '(set RememberValue "Stocks" "Stock")',
      `(set RememberValue "Positions" ${position('2')})`,
    ],
    endings: [
      result !== undefined && [
        `(>= (count Value ${position('(mover)')} in:${SEEN}) ${repetitionAt})`,
        result,
      ],
      [`(> (size Array ${SEEN}) ${MAX_QUIET_TURNS})`, 'Mover Draw'],
    ],
  };
}
