// The rules that all families share, in Ludii's language: removals, passes and the draw rules.
import type { Ruleset } from '../ruleset.js';
import { SEEN, describeDraws } from './draws.js';
import type { Description, Ending } from './family.js';
import { type Part, all, any, define } from './text.js';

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
