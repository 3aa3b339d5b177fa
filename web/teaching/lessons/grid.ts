// A step for each rule that a game of markers on squares has.
import type { Game } from '../../engine/rules/game.js';
import { squareName as at } from '../../games/points.js';
import type { GridRuleset } from '../../games/ruleset.js';
import { say } from '../../locales/en/lessons.js';
import { captures, triesOf, wins } from '../threats.js';
import { type Diagram, type Plan, anyMove, missWith, rules } from './plan.js';

const winningMove = (game: Game): string | undefined => triesOf(game).find(wins)?.move;

export function gridPlans(ruleset: GridRuleset): (Plan | false)[] {
  const { size, hand, movement, mill, losesAt, fliesAt, goal } = ruleset;
  const [mid, end] = [size >> 1, size - 1];
  /** Markers that only make up the numbers stand apart, along an edge. */
  const fill = (own: readonly string[], count: number, rank: number): string[] => [
    ...own,
    ...Array.from({ length: Math.max(0, count - own.length) }, (_, index) =>
      at(end - 2 * index, Math.abs(rank - (index % 2))),
    ),
  ];
  const enough = Math.max(2, (losesAt ?? 0) + 2, fliesAt + 1);
  const moving = (p1: readonly string[], p2: readonly string[], dark = enough): Diagram => ({
    p1: fill(p1, enough, 0),
    p2: fill(p2, dark, end),
  });
  const placing = (p1: readonly string[], p2: readonly string[], count: number): Diagram => ({
    p1: fill(p1, count, 0),
    p2: fill(p2, count, end),
    hand: hand - count,
  });
  const pair = [at(1, 2), at(2, 2)];
  const victim = at(2, 2);
  const hunters = movement === 'knight' ? [at(0, 1)] : [at(1, 2), at(4, 2)];
  const millTask = { isRight: captures, miss: missWith('millMiss') };
  const win = { isRight: wins, miss: missWith('winMiss') };
  const ofMovement = rules(ruleset, movement, 'thenStep');
  const isPlacedRow = goal === 'row' && hand > 2;
  const nearGoal = isPlacedRow
    ? placing(pair, [], 2)
    : goal === 'centre'
      ? moving([movement === 'knight' ? at(mid - 1, mid - 2) : at(mid, mid - 1)], [])
      : moving([at(mid - 1, mid), at(mid, mid), at(mid + 1, mid - 1)], []);

  return [
    {
      title: say(hand ? 'placeTitle' : 'moveTitle'),
      tasks: [
        {
          prompt: hand
            ? [...rules(ruleset, 'gridHand'), say('markerTask')]
            : [...ofMovement, say('moveTask')],
          isRight: anyMove,
        },
      ],
    },
    mill !== 'none' && {
      title: say('millTitle'),
      diagram: placing(pair, [], 2),
      tasks: [{ ...millTask, prompt: [...rules(ruleset, mill), say('millTask')] }],
    },
    ruleset.rowsProtect && {
      title: say('removalTitle'),
      diagram: placing(pair, [at(1, end - 2), at(2, end - 2), at(3, end - 2)], 4),
      tasks: [{ ...millTask, prompt: [...rules(ruleset, 'rowsProtect'), say('millTask')] }],
    },
    movement !== 'none' && {
      title: say('captureTitle'),
      diagram: moving(hunters, [victim]),
      tasks: [
        {
          prompt: [...ofMovement, say('captureTask')],
          marks: victim,
          isRight: captures,
          miss: missWith('captureMiss'),
        },
      ],
    },
    fliesAt > 0 && {
      title: say('flyTitle'),
      diagram: { p1: fill([], fliesAt, 0), p2: fill([], enough, end) },
      tasks: [
        {
          prompt: [...rules(ruleset, 'gridFly'), say('flyTask', { points: at(mid, mid) })],
          marks: at(mid, mid),
          isRight: ({ to }) => to === at(mid, mid),
          miss: missWith('flyMiss'),
        },
      ],
    },
    isPlacedRow && {
      title: say('blockTitle'),
      diagram: placing([at(end, 1), at(Math.max(0, end - 3), 0)], [at(0, end), at(1, end - 1)], 2),
      tasks: [
        {
          prompt: [...rules(ruleset, 'winByRow'), say('blockTask')],
          isRight: (_, game) => !winningMove(game),
          miss: missWith('blockMiss'),
          punish: winningMove,
        },
      ],
    },
    {
      title: say('winTitle'),
      diagram: goal === 'none' ? moving(hunters, [victim], (losesAt ?? 0) + 1) : nearGoal,
      tasks: [
        {
          ...win,
          prompt: [
            ...(goal === 'none'
              ? rules(ruleset, 'takeMarkers', 'leaveMarkers')
              : rules(ruleset, 'winByRow', 'winByCentre', 'winByBoth')),
            say('winTask'),
          ],
        },
      ],
    },
  ];
}
