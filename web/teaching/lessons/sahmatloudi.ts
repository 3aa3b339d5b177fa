import type { Game } from '../../engine/rules/game.js';
import { parseMove } from '../../engine/rules/notation.js';
import { say } from '../../locales/en/lessons.js';
import { say as jarl } from '../../locales/en/teach-jarl.js';
import type { Parameters } from '../../locales/message.js';
import { after, captures, isEscapeSure, wins } from '../threats.js';
import { type Plan, type Task, anyMove, missWith, strike } from './plan.js';

const capture = { isRight: captures, miss: missWith('captureMiss') };
const escape = { isRight: wins, miss: () => jarl('escapeMiss') };
const takeJarl = {
  isRight: wins,
  miss: (parameters: Parameters) => jarl('takeKingMiss', parameters),
  praise: say('samiTaken'),
};

function blockOne(game: Game): string | undefined {
  const ways = game.escapes().length;
  return game.legalMoves().find((move) => after(game, move).escapes().length < ways);
}

const hasTwoWays = (game: Game): boolean => game.escapes().length > 1 && isEscapeSure(game);

/** The jarl's move to a square with two ways out. */
function breakOut(game: Game): string | undefined {
  const isJarls = (move: string): boolean =>
    game.pieces.get(parseMove(move).from ?? '')?.king ?? false;
  return game
    .legalMoves()
    .filter(isJarls)
    .find((move) => hasTwoWays(after(game, move)));
}

const twoWays: Omit<Task, 'prompt'> = {
  isRight: (_, game) => hasTwoWays(game),
  miss: missWith('samiLineMiss'),
  praise: say('samiTwoWays'),
  reply: blockOne,
};
const otherWay: Task = { ...escape, prompt: [say('samiOtherWay')], praise: say('samiEscaped') };

export const basics: readonly Plan[] = [
  {
    title: say('moveTitle'),
    diagram: {
      p1: 'd1 e1 f1 e2 a4 a5 a6 b5 i4 i5 i6 h5 d9 e9 f9 e8',
      p2: 'e3 e4 e6 e7 c5 d5 f5 g5',
      king: 'e5',
      turn: 'p2',
    },
    tasks: [
      { prompt: [say('samiMove')], marks: 'e3-b3', isRight: anyMove, praise: say('samiMoved') },
    ],
  },
  {
    title: say('captureTitle'),
    diagram: { p1: 'e1 e9 a5 i5 c3', p2: 'b3 g3', king: 'e5', turn: 'p2' },
    tasks: [{ ...capture, prompt: [say('samiCapture')], marks: 'c3', praise: say('samiCaptured') }],
  },
  {
    title: say('throneTitle'),
    diagram: { p1: 'g9 i7 a7 g1 d5', p2: 'c2 f3', king: 'g7', turn: 'p2' },
    tasks: [
      { ...capture, prompt: [say('samiThrone')], marks: 'd5', praise: say('samiThroneDone') },
    ],
  },
  {
    title: jarl('escapeTitle'),
    diagram: { p1: 'a6 c8 c2 g2 f9 h4', p2: 'd4 e7', king: 'c6', turn: 'p2' },
    tasks: [{ ...escape, prompt: [say('samiEscape')], praise: say('samiEscaped') }],
  },
  {
    title: jarl('blockTitle'),
    diagram: { p1: 'a6 c8 c2 g2 f9 h4', p2: 'd4 e7', king: 'c6' },
    tasks: [
      {
        prompt: [jarl('blockTask', { points: 'i6' })],
        isRight: (_, game) => !strike(game),
        miss: () => jarl('blockMiss'),
        punish: strike,
        praise: jarl('blockDone'),
      },
    ],
  },
  {
    title: jarl('takeKingTitle'),
    diagram: { p1: 'b7 c9 c2 d3 i7', p2: 'f4 g6', king: 'c7' },
    tasks: [{ ...takeJarl, prompt: [say('samiTake')] }],
  },
  {
    title: say('samiStrongTitle'),
    diagram: { p1: 'd5 f5 e6 b4 g2', p2: 'g7 c8', king: 'e5' },
    tasks: [{ ...takeJarl, prompt: [say('samiStrong')] }],
  },
];

export const strategy: readonly Plan[] = [
  {
    title: say('samiLineTitle'),
    diagram: {
      p1: 'd1 f1 e2 a4 a6 b5 i4 i6 h5 d9 f9 e8',
      p2: 'c5 g5 e4 d6 f6',
      king: 'e5',
      turn: 'p2',
    },
    tasks: [{ ...twoWays, prompt: [say('samiLine')] }, otherWay],
  },
  {
    title: say('samiTempoTitle'),
    diagram: {
      p1: 'd1 f1 e2 a4 a6 b5 c2 h5 i4 i6 i3 d9 f9 e8',
      p2: 'd5 f5 e6 d4 f4',
      king: 'e5',
      turn: 'p2',
    },
    tasks: [
      {
        prompt: [say('samiTempo')],
        isRight: (_, game) => game.escapes().length > 0,
        miss: missWith('samiTempoMiss'),
        praise: say('samiTempoDone'),
        reply: () => 'c2-c3',
      },
      { ...twoWays, prompt: [say('samiTempoNext')] },
      otherWay,
    ],
  },
  {
    title: say('samiGuardTitle'),
    diagram: { p1: 'd1 f1 e2 a4 a6 b5 i4 i6 h5 d9 f9 e8', p2: 'c5 g5 e4 d6 f6', king: 'e5' },
    tasks: [
      {
        prompt: [say('samiGuard')],
        isRight: (_, game) => !breakOut(game),
        miss: missWith('samiGuardMiss'),
        punish: breakOut,
        praise: say('samiGuarded'),
      },
    ],
  },
  {
    title: say('samiBlockadeTitle'),
    diagram: {
      p1: 'e1 d2 c3 b4 a5 b6 c7 d8 e9 f8 i7 h6 i5 h4 g3 f2',
      p2: 'e3 e4 e6 d5 f5 d6',
      king: 'e5',
    },
    tasks: [
      {
        prompt: [say('samiBlockade')],
        isRight: ({ move }) => move === 'i7-g7',
        miss: missWith('samiBlockadeMiss'),
        praise: say('samiBlockaded'),
      },
    ],
  },
];
