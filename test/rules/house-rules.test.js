import { describe, expect, test } from 'vitest';
import { describeGame, games, loadGame } from '../../web/boardlore-engine.ts';
import { failure, playRandomly, pointsOf, seededRandom, setUp } from '../support/games.js';

const CROSS = '/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/';
const TABLUT = '/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/';
const DIAMOND = '/3ttttt3/5t5/11/t4T4t/t3TTT3t/tt1TTKTT1tt/t3TTT3t/t4T4t/11/5t5/3ttttt3/';
const ROW = {
  points: { a1: [0, 0], b1: [1, 0], c1: [2, 0], d1: [3, 0], e1: [4, 0], f1: [5, 0] },
  lines: [['a1', 'b1', 'c1', 'd1', 'e1', 'f1']],
};

test('the catalogue has 33 described games, the founding two first, whose relatives exist', () => {
  const ids = games.map(({ id }) => id);
  expect([new Set(ids).size, ...ids.slice(0, 2)]).toEqual([33, 'xonin-shatar', 'sahmatloudi']);
  for (const { name, origin, period, source, history, rules, related } of games) {
    expect(
      [name, origin, period, source, history, ...rules].every(
        (text) => text.length > 3 && !text.includes('undefined'),
      ),
    ).toBe(true);
    expect(ids).toEqual(expect.arrayContaining(related));
  }
});

test('a change to a catalogue game is played and explained', async () => {
  const game = await setUp({ base: 'xonin-shatar', fliesAt: 3 }, { p1: 'a1 b4 d7', p2: 'g4' });
  expect(game.legalMoves()).toContain('a1-e5');
  expect(game.info).toBeUndefined();
  expect(describeGame(game.ruleset).join(' ')).toMatch(/any empty point/);
});

test.each([
  ['none', [], []],
  ['weak', ['d1', 'e1'], []],
  ['strong', ['d1', 'e1'], ['b1', 'c1']],
])(
  'a shieldwall of %s takes %j between pieces, and %j against a corner',
  async (shieldwall, ...taken) => {
    const captures = async (pieces, move) => {
      const game = await setUp({ base: 'copenhagen', shieldwall }, { ...pieces, king: 'f6' });
      return game.play(move).captures.toSorted();
    };
    expect([
      await captures({ p1: 'c1 d2 e2 f3', p2: 'd1 e1' }, 'f3-f1'),
      await captures({ p1: 'b2 c2 d3', p2: 'b1 c1' }, 'd3-d1'),
    ]).toEqual(taken);
  },
);

describe('a rule string', () => {
  test.each([
    ['sea-battle', `dim:9 esc:e ka:n cor: cen: start:${TABLUT}`],
    ['brandubh', `dim:7 ks:c start:${CROSS}`],
    ['fetlar', `dim:11 start:${DIAMOND}`],
    ['copenhagen', `dim:11 sw:s efe:y start:${DIAMOND}`],
    ['sahmatloudi', `dim:9 esc:e surf:n ks:c cor: cenp: cens: cenh:tT cenhe:tT start:${TABLUT}`],
  ])('plays as %s does', async (id, rules) => {
    for (let seed = 0; seed < 20; seed++) {
      const [known, imported] = await Promise.all(
        [id, rules].map(async (spec) =>
          playRandomly(await loadGame(spec, { drawRules: false }), seededRandom(seed), 300),
        ),
      );
      expect([imported.position, imported.result]).toEqual([known.position, known.result]);
    }
  });

  test('may be upside down, move the corners and throne, and let the defenders begin', async () => {
    const game = await loadGame('dim:5 atkf:n cor:e3, cen:a1, starti:/t4/5/2K2/5/4t/');
    expect([pointsOf(game, 'p1'), game.turn]).toEqual([['a5', 'e1'], 'p2']);
    game.play('c3-e3');
    expect(game.result.reason).toBe('king-escaped');
  });

  test.each([
    ['ber:c', /berserk/],
    ['kj:r', /jumps/],
    ['afor:a1,', /fortresses/],
    ['spd:1', /speed limits/],
    ['wat:y', /wat: OpenTafl has no such rule/],
    ['ks:q', /ks: expected one of/],
  ])('with %s is refused by name', async (entry, error) => {
    expect(await failure(loadGame(`dim:7 ${entry} start:${CROSS}`))).toMatch(error);
  });

  test('is refused for special pieces and large boards, but not for rules that cannot apply', async () => {
    expect(await failure(loadGame(`dim:7 start:${CROSS.replace('T', 'N')}`))).toMatch(/knights/);
    expect(await failure(loadGame(`dim:13 start:${CROSS}`))).toMatch(/larger than 11×11/);
    expect((await loadGame(`dim:7 nj:c start:${CROSS}`)).legalMoves()).toHaveLength(40);
  });
});

test.each([
  [
    { family: 'mill', pieces: 3, board: { ...ROW, lines: [['a1', 'b1', 'q9']] } },
    'board.lines[0][2]: the board has no point "q9".',
  ],
  [{ family: 'mill', pieces: 4, board: ROW }, 'pieces: 4 each do not fit on 6 points.'],
  [
    {
      family: 'mill',
      pieces: 3,
      board: {
        ...ROW,
        points: Object.fromEntries(Array.from({ length: 65 }, (_, x) => [`a${x + 1}`, [x, 0]])),
      },
    },
    'board.points: there are 65, and the limit is 64.',
  ],
  [
    { base: 'brandubh', start: CROSS.replace('T', 'K') },
    'start: there must be one king, but there are 2.',
  ],
])('an inconsistent ruleset is refused with its field', async (ruleset, message) => {
  expect(await failure(loadGame(ruleset))).toBe(`invalid-ruleset: ${message}`);
});

describe('Copenhagen', () => {
  async function after(pieces, move) {
    const game = await setUp('copenhagen', pieces);
    return [game.play(move).captures.toSorted(), game.result?.reason];
  }

  test('a shieldwall falls between two pieces or against a corner, and spares the king', async () => {
    expect(await after({ p1: 'c1 d2 e2 f5', p2: 'd1 e1', king: 'h8' }, 'f5-f1')).toEqual([
      ['d1', 'e1'],
      undefined,
    ]);
    expect(await after({ p1: 'b2 c2 d5', p2: 'b1 h8', king: 'c1' }, 'd5-d1')).toEqual([
      ['b1'],
      undefined,
    ]);
    expect(await after({ p1: 'c1 d2 f5', p2: 'd1 e1', king: 'h8' }, 'f5-f1')).toEqual([
      [],
      undefined,
    ]);
  });

  test('an exit fort wins only if no wall piece can be captured', async () => {
    expect(await after({ p1: 'k9', p2: 'd1 g1 e2 f4', king: 'e1', turn: 'p2' }, 'f4-f2')).toEqual([
      [],
      'exit-fort',
    ]);
    expect(await after({ p1: 'k9', p2: 'd1 g1 e2 f4', king: 'e1', turn: 'p2' }, 'f4-f3')).toEqual([
      [],
      undefined,
    ]);
  });

  test('a closed ring wins', async () => {
    expect(await after({ p1: 'b3 c4 d4 e3 c2 d1', king: 'c3' }, 'd1-d2')).toEqual([
      [],
      'encircled',
    ]);
  });
});

test('house rules that happen to equal a catalogue game do not borrow its history', async () => {
  expect((await loadGame({ base: 'xonin-shatar', fliesAt: 3, losesAt: 2 })).info).toBeUndefined();
});
