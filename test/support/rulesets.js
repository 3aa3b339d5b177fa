// Seeded random house rules on small boards, where games are short and every rule comes into play.
import { loadGame } from '../../web/boardlore-engine.ts';
import * as choices from '../../web/games/ruleset.ts';
import { pick } from './games.js';

const MILL_BASES = [
  'xonin-shatar',
  'six-mens-morris',
  'twelve-mens-morris',
  'fettas',
  'three-mens-morris',
];

function dice(random) {
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  const flag = () => random() < 0.5;
  /** Takes items out of a list. */
  const draw = (list, count) =>
    Array.from({ length: count }, () => list.splice(between(0, list.length - 1), 1)[0]);
  return { between, flag, draw, one: (list) => pick(random, list) };
}

const squaresOf = (size) => Array.from({ length: size * size }, (_, index) => index);

function layout(size, letters, { draw }) {
  const places = draw(squaresOf(size), letters.length);
  const cells = squaresOf(size).map((square) => letters[places.indexOf(square)] ?? '.');
  const ranks = cells.join('').match(new RegExp(`.{${size}}`, 'g'));
  return `/${ranks.join('/')}/`.replace(/\.+/g, (gap) => gap.length);
}

const FAMILIES = {
  tafl(die) {
    const { between, flag, draw, one } = die;
    const size = between(5, 7);
    const names = squaresOf(size).map((at) => 'abcdefg'[at % size] + (1 + Math.floor(at / size)));
    const pieces = () => choices.TAFL_PIECES.filter(flag);
    const area = () => ({
      squares: draw(names, between(0, 4)),
      stop: pieces(),
      cross: pieces(),
      hostileWhenEmpty: pieces(),
      hostileWhenOccupied: pieces(),
    });
    // Runs of squares, so that camps have more than one.
    const camps = () =>
      [0, 1].flatMap(() => names.splice(between(0, names.length - 1), between(1, 4)));
    return {
      base: 'brandubh',
      size,
      start: layout(size, `K${'t'.repeat(between(2, 14))}${'T'.repeat(between(0, 7))}`, die),
      first: one(choices.PLAYERS),
      escape: one(choices.ESCAPES),
      kingStrength: one(choices.KING_STRENGTHS),
      kingArms: one(choices.KING_ARMS),
      throne: area(),
      corners: area(),
      camps: flag() ? [] : camps(),
      shieldwall: one(choices.SHIELDWALLS),
      exitFort: flag(),
      encirclement: flag(),
      linnaeanCapture: flag(),
    };
  },
  mill: ({ between, flag, one }) => ({
    base: one(MILL_BASES),
    pieces: between(3, 8),
    removal: one(choices.REMOVALS),
    losesAt: between(2, 4),
    fliesAt: one([0, 0, 3, 4]),
    exactlyThree: flag(),
    fullBoardDraws: flag(),
    movesWhilePlacing: flag(),
    rowWins: flag(),
  }),
  grid(die) {
    const { between, flag, one } = die;
    return {
      base: 'sahmatloudi-2',
      size: 5,
      start: layout(5, 'xo'.repeat(between(0, 5)), die),
      hand: between(0, 5),
      movement: one(choices.MOVEMENTS),
      mill: one(choices.GRID_MILLS),
      diagonalMills: flag(),
      rowsProtect: flag(),
      losesAt: one([null, 1, 2, 3]),
      fliesAt: one([0, 0, 3]),
      goal: one(choices.GRID_GOALS),
    };
  },
};

/** Draws rules until they make a game. */
export async function randomGame(family, random) {
  for (let tries = 0; tries < 1000; tries++) {
    const rules = {
      ...FAMILIES[family](dice(random)),
      blocked: pick(random, choices.BLOCKED_RULES),
      repetition: pick(random, choices.REPETITION_RULES),
      repetitionAt: pick(random, [2, 3]),
    };
    const game = await loadGame(rules).catch((error) => {
      if (error.code !== 'invalid-ruleset') throw error;
    });
    if (game && !game.result) return game;
  }
  throw new Error(`No random ${family} rules made a game.`);
}
