// The draw rules in Ludii's language. Its own repetition rules cannot count to three, so positions
// are remembered by a hash.
import { startingHand } from '../board.js';
import { MAX_QUIET_TURNS } from '../result.js';
import type { Ruleset } from '../ruleset.js';
import type { Description } from './family.js';
import { define } from './text.js';

export const SEEN = '(values Remembered "Positions")';

/** The description must call "NotePosition" at the end of each turn. */
export function describeDraws(
  ruleset: Ruleset,
  { roles }: Description,
): Pick<Description, 'defines' | 'start' | 'endings'> {
  const { repetition, repetitionAt } = ruleset;
  // `p2-forbidden` compares boards alone. The other rules also compare who has just moved.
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
