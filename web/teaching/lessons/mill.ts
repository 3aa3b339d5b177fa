// A step for each rule that a mill game has, laid out on whatever board it has.
import type { Game } from '../../engine/rules/game.js';
import { pointsOf } from '../../games/board.js';
import { linksOf, triplesOf } from '../../games/mill-shape.js';
import type { MillRuleset } from '../../games/ruleset.js';
import { say } from '../../locales/en/lessons.js';
import { closesMill, triesOf, wins } from '../threats.js';
import { type Diagram, type Plan, anyMove, missWith, rules, strike } from './plan.js';

type Points = readonly string[];

export function millPlans(ruleset: MillRuleset): (Plan | false)[] {
  const { board, pieces, removal, losesAt, fliesAt, flyingPoints, rowWins } = ruleset;
  const names = pointsOf(ruleset).map(({ name }) => name);
  const rows = triplesOf(board).map(({ points }) => points);
  const near = (points: Points): string[] =>
    [
      ...new Set(
        linksOf(board)
          .filter((ends) => ends.some((end) => points.includes(end)))
          .flat(),
      ),
    ].filter((point) => !points.includes(point));
  const [row = []] = rows;
  const [pair, gap] = [row.slice(0, 2), row.slice(2)];
  const farRow = rows.filter((each) => !each.some((point) => row.includes(point))).pop() ?? [];
  const helper = near(gap)
    .filter((point) => !row.includes(point))
    .slice(0, 1);

  /** `own` and further pieces, `count` in all, of which none adds a threat or stands on `kept`. */
  const fill = (own: Points, count: number, kept: Points): string[] => {
    const all = [...own];
    for (const most of [0, 1]) {
      for (const point of [...names].reverse()) {
        const isQuiet = rows.every(
          (each) =>
            !each.includes(point) || each.filter((other) => all.includes(other)).length <= most,
        );
        if (all.length < count && isQuiet && ![...all, ...kept].includes(point)) all.push(point);
      }
    }
    return all;
  };
  const layOut = (
    p1: Points,
    p2: Points,
    [light, dark]: readonly [number, number],
    kept = row,
  ): Diagram => {
    const second = fill(p2, dark, [...p1, ...kept]);
    return { p1: fill(p1, light, [...second, ...kept]), p2: second };
  };
  const placing = (p1: Points, p2: Points, count: number, kept = row): Diagram => ({
    ...layOut(p1, p2, [count, count], kept),
    hand: pieces - count,
  });
  const stepping = Math.max(3, losesAt + 2, fliesAt + 1);
  // Where a row wins, it takes the mill's place in every step.
  const mill = rowWins
    ? { isRight: wins, miss: missWith('winMiss') }
    : { isRight: closesMill, miss: missWith('millMiss') };
  const millTask = say(rowWins ? 'rowTask' : 'millTask');
  const punish = rowWins ? (game: Game) => triesOf(game).find(wins)?.move : strike;
  const flight = (key: string, flyer: Points, count: number): Plan => ({
    title: say('flyTitle'),
    diagram: layOut([...pair, ...flyer], [], [count, stepping]),
    tasks: [{ ...mill, prompt: [...rules(ruleset, key), millTask] }],
  });

  const exactlyThree = (): Plan => {
    const long = board.lines.find((line) => line.length > 3)?.slice(0, 4) ?? [];
    const crossing =
      rows.find(
        (each) =>
          each[0] === long[3] &&
          !board.lines.some((line) => line.includes(long[0] ?? '') && line.includes(each[1] ?? '')),
      ) ?? [];
    return {
      title: say('exactTitle'),
      diagram: placing([...long.slice(0, 2), ...crossing.slice(0, 2)], [], 4, [
        ...long,
        ...crossing,
      ]),
      tasks: [{ ...mill, prompt: [say('exactTask')] }],
    };
  };
  const placeOrMove = (): Plan => ({
    title: say('placeOrMoveTitle'),
    diagram: placing([...pair, ...helper], [], 3),
    tasks: [
      {
        prompt: [...rules(ruleset, 'placeOrMove'), say('placeOrMoveTask')],
        isRight: (move) => move.from !== undefined && mill.isRight(move),
        miss: (parameters, { from }) => (from ? mill.miss(parameters) : say('placeOrMoveMiss')),
      },
    ],
  });
  const shutIn = (): Plan => {
    let huddle = names.slice(0, 1);
    while (huddle.length < stepping && near(huddle).length)
      huddle = [...huddle, ...near(huddle).slice(0, 1)];
    const [door = '', ...wall] = near(huddle);
    const outside = near([door]).filter((point) => ![...huddle, ...wall].includes(point));
    return {
      title: say('shutInTitle'),
      diagram: layOut([...wall, ...outside.slice(0, 1)], huddle, [stepping, stepping], [door]),
      tasks: [
        {
          prompt: [...rules(ruleset, 'loses'), say('shutInTask')],
          isRight: wins,
          miss: missWith('shutInMiss'),
        },
      ],
    };
  };

  return [
    {
      title: say('placeTitle'),
      tasks: [{ prompt: [...rules(ruleset, 'millBoard'), say('placeTask')], isRight: anyMove }],
    },
    {
      title: say(rowWins ? 'winTitle' : 'millTitle'),
      diagram: placing(pair, [], 2),
      tasks: [
        {
          ...mill,
          prompt: [...rules(ruleset, 'mill', 'exactMill', 'rowWins'), millTask],
          marks: gap,
        },
      ],
    },
    ruleset.exactlyThree && exactlyThree(),
    {
      title: say('blockTitle'),
      diagram: placing(row.slice(0, 1), farRow.slice(0, 2), 2, [...row, ...farRow]),
      tasks: [
        {
          prompt: [say('blockTask')],
          marks: farRow.slice(0, 2),
          isRight: (_, game) => !punish(game),
          miss: missWith(rowWins ? 'blockMiss' : 'millBlockMiss'),
          punish,
        },
      ],
    },
    !rowWins && {
      title: say('removalTitle'),
      diagram: placing(pair, farRow, removal === 'any' ? 3 : 4),
      tasks: [{ ...mill, prompt: [...rules(ruleset, removal, 'looseOfRow'), say('millTask')] }],
    },
    ruleset.movesWhilePlacing
      ? placeOrMove()
      : {
          title: say('stepTitle'),
          diagram: layOut([...pair, ...helper], [], [stepping, stepping]),
          tasks: [
            {
              ...mill,
              prompt: [...rules(ruleset, 'placing'), say(rowWins ? 'rowStepTask' : 'stepTask')],
            },
          ],
        },
    fliesAt > 0 && flight(ruleset.movesWhilePlacing ? 'flyWithHand' : 'fly', [], fliesAt),
    flyingPoints.length > 0 &&
      flight('flyFrom', flyingPoints.filter((point) => !row.includes(point)).slice(0, 1), stepping),
    // Where a row wins, this step is left out: the blocking pieces would mostly form a row already.
    ruleset.blocked === 'loses' && !rowWins && shutIn(),
    !rowWins && {
      title: say('winTitle'),
      diagram: layOut([...pair, ...helper], [], [stepping, losesAt + 1]),
      tasks: [
        {
          ...mill,
          prompt: [...rules(ruleset, 'takePieces', 'leavePieces'), say('winTask')],
          isRight: wins,
        },
      ],
    },
  ];
}
