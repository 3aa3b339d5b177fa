// The steps on camps, laid out beside whichever camp has room for them.
import { pointsOf } from '../../games/board.js';
import { centreSquare, squareName } from '../../games/points.js';
import type { TaflRuleset } from '../../games/ruleset.js';
import { say } from '../../locales/en/lessons.js';
import { captures } from '../threats.js';
import { type Plan, missWith, rules } from './plan.js';

const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
] as const;

export function campPlans(ruleset: TaflRuleset): Plan[] {
  const { size, camps, throne, corners } = ruleset;
  const king = centreSquare(size);
  const special = new Set([king, ...camps, ...throne.squares, ...corners.squares]);
  const plain = pointsOf(ruleset).flatMap(({ name }) => (special.has(name) ? [] : name));
  // Two squares straight out of a camp, and one beside the second.
  const [camp, victim, , captor] =
    pointsOf(ruleset)
      .filter(({ name }) => camps.includes(name))
      .flatMap(({ name, x, y }) =>
        DIRECTIONS.flatMap(([dx, dy]) =>
          [-1, 1].map((side) => [
            name,
            squareName(x + dx, y + dy),
            squareName(x + 2 * dx, y + 2 * dy),
            squareName(x + 2 * dx + side * dy, y + 2 * dy + side * dx),
          ]),
        ),
      )
      .find(([, ...squares]) => squares.every((square) => plain.includes(square))) ?? [];
  if (!camp || !victim || !captor) return [];
  return [
    {
      title: say('campTitle'),
      diagram: { king, p1: [camp], p2: [] },
      tasks: [
        {
          prompt: [...rules(ruleset, 'camps'), say('campTask')],
          isRight: ({ to = '' }) => !camps.includes(to),
          miss: missWith('campMiss'),
          praise: say('campLeft'),
        },
      ],
    },
    {
      title: say('campCaptureTitle'),
      diagram: { king, p1: [captor], p2: [victim] },
      tasks: [
        {
          prompt: [...rules(ruleset, 'campsCapture'), say('captureTask')],
          marks: victim,
          isRight: captures,
          miss: missWith('captureMiss'),
        },
      ],
    },
  ];
}
