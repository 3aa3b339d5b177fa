import type { Game } from '../../engine/rules/game.js';
import { say } from '../../locales/en/lessons.js';
import { closesMill, targetsOf, threatsOf, wins } from '../threats.js';
import { type Plan, type Task, anyMove, missWith, strike } from './plan.js';

const CORNERS = 'a1 g1 a7 g7 b2 f2 b6 f6 c3 e3 c5 e5'.split(' ');

const mill = { isRight: closesMill, miss: missWith('millMiss') };
const block = {
  isRight: (_, game) => !strike(game),
  miss: missWith('millBlockMiss'),
  punish: strike,
} satisfies Partial<Task>;

const openMills = (game: Game): string[] => targetsOf(threatsOf(game).filter(closesMill));
const firstMove = (game: Game): string | undefined => game.legalMoves()[0];

export const basics: readonly Plan[] = [
  {
    title: say('placeTitle'),
    tasks: [{ prompt: [say('xoninPlace')], isRight: anyMove, praise: say('xoninPlaced') }],
  },
  {
    title: say('millTitle'),
    diagram: { p1: 'a1 d1', p2: 'b4 f6', hand: 10 },
    tasks: [{ ...mill, prompt: [say('xoninMill')], marks: 'g1', praise: say('xoninMilled') }],
  },
  {
    title: say('blockTitle'),
    diagram: { p1: 'd2 f4', p2: 'a7 b6', hand: 10 },
    tasks: [{ ...block, prompt: [say('xoninBlock')], marks: 'a7 b6', praise: say('xoninBlocked') }],
  },
  {
    title: say('xoninSafeTitle'),
    diagram: { p1: 'g1 g4 c3', p2: 'a7 b6 c5 d2', hand: 8 },
    tasks: [{ ...mill, prompt: [say('xoninSafe')], marks: 'g7', praise: say('xoninSafeDone') }],
  },
  {
    title: say('stepTitle'),
    diagram: { p1: 'b2 d2 f4 c5', p2: 'a4 d6 e5 g7' },
    tasks: [{ ...mill, prompt: [say('xoninStep')], marks: 'f2', praise: say('xoninStepped') }],
  },
  {
    title: say('xoninReopenTitle'),
    diagram: { p1: 'a1 d1 g1 e3', p2: 'b6 d6 e5' },
    tasks: [
      {
        prompt: [say('xoninOpen')],
        marks: 'd1-d2',
        isRight: ({ from }) => from !== 'e3',
        miss: missWith('xoninOpenMiss'),
        praise: say('xoninOpened'),
        reply: () => 'd6-d7',
      },
      { ...mill, prompt: [say('xoninClose')], praise: say('xoninClosed') },
    ],
  },
  {
    title: say('winTitle'),
    diagram: { p1: 'c3 c4 d5 f2', p2: 'g7' },
    tasks: [{ ...mill, prompt: [say('xoninLast')], isRight: wins }],
  },
];

export const strategy: readonly Plan[] = [
  {
    title: say('xoninCornerTitle'),
    tasks: [
      {
        prompt: [say('xoninCorner')],
        isRight: ({ move }) => CORNERS.includes(move),
        miss: missWith('xoninCornerMiss'),
        praise: say('xoninCornerDone'),
      },
    ],
  },
  {
    title: say('xoninForkTitle'),
    diagram: { p1: 'a1 g7', p2: 'd6 b4', hand: 10 },
    tasks: [
      {
        prompt: [say('xoninFork')],
        isRight: (_, game) => openMills(game).length > 1,
        miss: missWith('xoninForkMiss'),
        praise: say('xoninForked'),
        reply: (game) => openMills(game)[0],
      },
      { ...mill, prompt: [say('xoninForkClose')], praise: say('xoninForkDone') },
    ],
  },
  {
    title: say('removalTitle'),
    diagram: { p1: 'a1 a4 f2 d5', p2: 'e5 f6 d2 c4', hand: 8 },
    tasks: [
      {
        prompt: [say('xoninChoose')],
        isRight: (move, game) => closesMill(move) && !strike(game),
        miss: (parameters, move) =>
          closesMill(move) ? say('xoninChooseMiss', { points: 'g7' }) : say('millMiss', parameters),
        punish: strike,
        praise: say('xoninChosen'),
      },
    ],
  },
  {
    title: say('xoninDoubleTitle'),
    diagram: { p1: 'a1 d1 g1 b2 f2', p2: 'a7 d6 e5 c4 g4' },
    tasks: [
      { ...mill, prompt: [say('xoninDouble')], praise: say('xoninDoubleFirst'), reply: firstMove },
      { ...mill, prompt: [say('xoninDoubleBack')], praise: say('xoninDoubleDone') },
    ],
  },
  {
    title: say('xoninJamTitle'),
    diagram: { p1: 'd5 c3 d2 g1 e4', p2: 'a7 d7 g7 b6 f6' },
    tasks: [{ ...block, prompt: [say('xoninJam')], marks: 'd7-d6', praise: say('xoninJammed') }],
  },
];
