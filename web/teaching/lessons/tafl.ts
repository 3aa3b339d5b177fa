// A step for each rule that a tafl game has, laid out for its size of board.
import { squareName as at } from '../../games/points.js';
import type { TaflRuleset } from '../../games/ruleset.js';
import { say } from '../../locales/en/lessons.js';
import type { Parameters } from '../../locales/message.js';
import { kingWordsOf } from '../king-words.js';
import { captures, wins } from '../threats.js';
import { campPlans } from './camps.js';
import { type Diagram, type Plan, anyMove, missWith, rules, strike } from './plan.js';

/** A smaller board has no room for the diagrams. */
const MIN_SIZE = 7;

export function taflPlans(ruleset: TaflRuleset): (Plan | false)[] {
  const { size, throne, corners, kingStrength } = ruleset;
  const ofKing = kingWordsOf(ruleset);
  const [mid, end] = [size >> 1, size - 1];
  const guards = [at(mid, end), at(0, mid), at(end, mid), at(mid, 0)];
  const king = at(mid, mid);
  const capture = (
    title: 'capture' | 'throne' | 'corner',
    victim: string,
    diagram: Diagram,
  ): Plan => ({
    title: say(`${title}Title`),
    diagram: { ...diagram, p1: [...diagram.p1, victim], turn: 'p2' },
    tasks: [
      {
        prompt: [...rules(ruleset, title, `${title}s`), say('captureTask')],
        marks: victim,
        isRight: captures,
        miss: missWith('captureMiss'),
        praise: title === 'capture' ? rules(ruleset, ruleset.kingArms)[0] : undefined,
      },
    ],
  });
  const win = { isRight: wins, miss: missWith('winMiss') };

  const rank = end - 2;
  const hemmedIn = [at(0, rank), at(2, end), at(2, 0)];
  const [flight, exit]: [Diagram, string] =
    ruleset.escape === 'edge'
      ? [{ king: at(2, rank), p1: [...hemmedIn, at(end - 2, 0)], p2: [at(1, 1)] }, at(end, rank)]
      : [
          { king: at(0, 2), p1: [at(0, 4), at(3, 1), at(end - 1, 2)], p2: [at(mid, rank)] },
          at(0, 0),
        ];
  const needsFour = kingStrength === 'strong' || kingStrength === 'surrounded';
  const captors = needsFour ? [at(2, rank + 1), at(2, rank - 1)] : [at(2, end), at(2, 0)];
  const ring = [
    [-2, 0],
    [0, 2],
    [0, -2],
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ].map(([x = 0, y = 0]) => at(mid + x, mid + y));

  const first: Plan = {
    title: say('moveTitle'),
    tasks: [
      {
        prompt: [...rules(ruleset, 'attackersBegin', 'defendersBegin', 'slide'), say('moveTask')],
        isRight: anyMove,
      },
    ],
  };
  if (size < MIN_SIZE) return [first, ...campPlans(ruleset)];
  return [
    first,
    capture('capture', at(2, 2), { king, p1: guards, p2: [at(1, 2), at(end - 1, 2)] }),
    throne.squares.includes(king) &&
      throne.hostileWhenEmpty.includes('attacker') &&
      capture('throne', at(mid - 1, mid), {
        king: at(end - 1, end - 1),
        p1: [at(end - 1, 0), at(0, end - 1), at(end - 1, end), at(end, end - 1)],
        p2: [at(mid - 2, 1)],
      }),
    corners.squares.includes(at(0, 0)) &&
      corners.hostileWhenEmpty.includes('attacker') &&
      capture('corner', at(1, 0), { king, p1: guards.slice(0, 3), p2: [at(2, 2)] }),
    ...campPlans(ruleset),
    {
      title: ofKing('escapeTitle'),
      diagram: { ...flight, turn: 'p2' },
      tasks: [
        {
          prompt: [...rules(ruleset, 'toEdge', 'toCorner'), ofKing('escapeTask')],
          isRight: wins,
          miss: () => ofKing('escapeMiss'),
        },
      ],
    },
    {
      title: ofKing('blockTitle'),
      diagram: flight,
      tasks: [
        {
          prompt: [ofKing('blockTask', { points: exit })],
          isRight: (_, game) => !strike(game),
          miss: () => ofKing('blockMiss'),
          punish: strike,
          praise: ofKing('blockDone'),
        },
      ],
    },
    {
      title: ofKing('takeKingTitle'),
      diagram: {
        king: at(2, rank),
        p1: [at(1, rank), at(3, end), at(end, rank), ...captors],
        p2: [at(end - 1, 1)],
      },
      tasks: [
        {
          prompt: [...rules(ruleset, kingStrength, 'safeOnEdge'), ofKing('takeKingTask')],
          isRight: wins,
          miss: (parameters: Parameters) => ofKing('takeKingMiss', parameters),
        },
      ],
    },
    ruleset.shieldwall !== 'none' && {
      title: say('wallTitle'),
      diagram: { king, p1: [at(2, 0), at(3, 1), at(4, 1), at(5, 2)], p2: [at(3, 0), at(4, 0)] },
      tasks: [
        {
          prompt: [...rules(ruleset, 'weakWall', 'strongWall'), say('wallTask')],
          marks: [at(3, 0), at(4, 0)],
          isRight: (move) => move.captures.length > 1,
          miss: missWith('captureMiss'),
        },
      ],
    },
    ruleset.exitFort && {
      title: ofKing('fortTitle'),
      diagram: {
        king: at(mid - 1, 0),
        p1: guards.slice(0, 3),
        p2: [at(mid - 2, 0), at(mid + 1, 0), at(mid - 1, 1), at(end - 1, 1)],
        turn: 'p2',
      },
      tasks: [{ ...win, prompt: [...rules(ruleset, 'fort'), ofKing('fortTask')] }],
    },
    ruleset.encirclement && {
      title: ofKing('ringTitle'),
      diagram: { king, p1: [...ring, at(mid + 2, 0)], p2: [at(mid + 1, mid)] },
      tasks: [{ ...win, prompt: [...rules(ruleset, 'ring'), ofKing('ringTask')] }],
    },
  ];
}
