import { expect, test } from 'vitest';
import {
  formatRecords,
  indexOpenings,
  loadGame,
  parseRecords,
  readRecords,
} from '../../web/boardlore-engine.ts';
import { formatMove, parseMove } from '../../web/engine/rules/notation.ts';
import { symmetriesOf } from '../../web/games/board.ts';
import { Collection } from '../../web/records/collection/collection.ts';
import { KeyTracker } from '../../web/records/collection/position-key.ts';
import { dateIn } from '../../web/records/collection/summary.ts';
import { addChild, recordOf } from '../../web/records/record.ts';
import { pick, seededRandom } from '../../web/support/random.ts';
import { failure } from '../support/games.js';

const MILL = 'nine-mens-morris';

/** The slow way: the least of a position's images as text, with a move if one is given. */
function nameOf(game, move = 'pass') {
  const { from, to, taken } = parseMove(move);
  const images = symmetriesOf(game.ruleset).map((symmetry) => {
    const image = (point) => symmetry.get(point);
    const pieces = [...game.pieces].map(
      ([point, { player, king }]) => `${image(point)}${player}${king}`,
    );
    return `${pieces.sort()} | ${formatMove({ from: image(from), to: image(to), taken: taken.map(image) })}`;
  });
  return `${game.info.id} ${game.turn} ${game.hands.p1} ${game.hands.p2} ${images.sort()[0]}`;
}

test('seeded games of every family, in one index, are counted as a plain count has them', async () => {
  const random = seededRandom(30);
  const [records, positions, counts] = [[], [], new Map()];
  for (const id of ['xonin-shatar', MILL, 'sahmatloudi', 'brandubh', 'sahmatloudi-2']) {
    for (let count = 0; count < 24; count++) {
      const game = await loadGame(id);
      const winner = pick(random, ['p1', 'p2', null, 'unfinished']);
      const names = new Set();
      while (!game.result && game.moves.length < (count % 8 ? 3 : 40)) {
        const move = pick(random, game.legalMoves());
        positions.push(game.clone());
        names.add(nameOf(game, move));
        game.play(move);
      }
      const record = recordOf(game);
      record.result ??= winner === 'unfinished' ? null : { winner, reason: 'unknown' };
      records.push(record);
      for (const name of names) {
        const tally = counts.get(name) ?? { games: 0, p1: 0, draws: 0, p2: 0 };
        tally.games++;
        if (record.result) tally[record.result.winner ?? 'draws']++;
        counts.set(name, tally);
      }
    }
  }
  const index = await indexOpenings(records);
  const startOf = (name) => name.split(' | ')[0];
  for (const game of positions) {
    const found = index.movesAt(game);
    const here = startOf(nameOf(game));
    expect(new Map(found.map(({ move, ...tally }) => [nameOf(game, move), tally]))).toEqual(
      new Map([...counts].filter(([name]) => startOf(name) === here)),
    );
    expect(game.legalMoves()).toEqual(expect.arrayContaining(found.map(({ move }) => move)));
    expect(found.map(({ games }) => games)).toEqual(
      found.map(({ games }) => games).sort((a, b) => b - a),
    );
  }
});

// Stored indexes hold these keys. If one changes, raise CATALOGUE_VERSION in `collection-store.ts`.
test('the keys of positions stay as they are', async () => {
  const keys = [];
  for (const [id, moves] of [
    ['xonin-shatar', 'a1 d2'],
    ['sahmatloudi', 'd1-c1'],
    ['sahmatloudi-2', 'a2'],
  ]) {
    const { high, low, symmetries } = new KeyTracker(await loadGame(id, { moves })).key;
    keys.push(`${high} ${low} ${symmetries}`);
  }
  expect(keys).toMatchInlineSnapshot(`
    [
      "724735538 159612514 9",
      "-2093227993 -438936540 5",
      "1174228503 323186182 4",
    ]
  `);
});

const FILE = 'a1 d2 g7 b4 1-0\ng7 d2 a1 b4 0-1\na1 a1 *\ng1 d2 a7 f4 1/2-1/2\ng1 d6 *';

test('mirror images and transpositions count together, and moves stand as the board does', async () => {
  const progress = [];
  const options = { game: MILL, onProgress: (each) => progress.push(each) };
  for (const input of [
    FILE,
    Buffer.from(FILE),
    await parseRecords(FILE, { game: MILL }),
    readRecords(FILE, { game: MILL }),
  ]) {
    const index = await indexOpenings(input, options);
    const game = await loadGame(MILL, { moves: 'a7 d6 g1' });
    expect(index.movesAt(game)).toEqual([{ move: 'b4', games: 3, p1: 1, draws: 1, p2: 1 }]);
    expect(index.gamesAt(game)).toEqual(
      [0, 1, 3].map((at) => ({ index: at, turns: 3, isMirrored: true })),
    );
    expect(
      index.gamesAt(await loadGame(MILL, { moves: 'g1' })).map(({ isMirrored }) => isMirrored),
    ).toEqual([true, true, false, false]);
    expect(index.movesAt(await loadGame('xonin-shatar'))).toEqual([]);
    expect(progress.at(-1)).toEqual({ done: 1, games: 5 });
  }
});

test('a game that repeats a position counts once, and no games make an empty index', async () => {
  const game = await loadGame('sahmatloudi');
  const index = await indexOpenings('d1-c1 e3-d3 c1-d1 d3-e3 d1-c1', { game: 'sahmatloudi' });
  expect([index.movesAt(game), index.gamesAt(game).length]).toEqual([
    [{ move: 'd1-c1', games: 1, p1: 0, draws: 0, p2: 0 }],
    1,
  ]);
  expect((await indexOpenings([])).movesAt(game)).toEqual([]);
});

test('bad input names its cause, and the work can be stopped', async () => {
  const illegal = recordOf(await loadGame(MILL));
  addChild(addChild(illegal.root, 'a1'), 'a1');
  expect(await failure(indexOpenings([illegal]))).toMatch(/Game 1: .*Turn 2/);
  expect(await failure(indexOpenings(7))).toMatch(/^invalid-option: records/);
  expect(await failure(indexOpenings(['a1']))).toMatch(/^invalid-option: record/);
  expect(await failure(indexOpenings(new Uint8Array(50_000_001)))).toMatch(/limit of 50 MB/);
  await expect(indexOpenings('a1 d2 *\ng7 *')).rejects.toMatchObject({
    code: 'ambiguous-record',
    candidates: expect.arrayContaining([MILL]),
  });
  const stop = new AbortController();
  const options = { game: MILL, signal: stop.signal, onProgress: () => stop.abort() };
  await expect(indexOpenings('a1 d2 *\n'.repeat(20_000), options)).rejects.toMatchObject({
    name: 'AbortError',
  });
});

test('a collection is searched and filtered, and its openings follow the filter', async () => {
  const collection = await Collection.ofFile(
    [
      'white,black,event,date,result,moves',
      'Zoë,Kim,Spring cup,2015.05.04,1-0,a1 d2 g7',
      'Kim,Zoe,Spring cup,31/12/2016,1-0,d2 a1',
      'Lee,Kim,Club night,2016,1/2-1/2,d2 d6 b4 f4',
      'Lee,Kim,,,,d2 a1 a1',
    ].join('\n'),
    { game: MILL },
  );
  for (const [filter, indexes] of [
    [{}, [0, 1, 2]],
    [{ words: 'CUP zoe' }, [0, 1]],
    [{ player: 'zoe', result: 'won' }, [0]],
    [{ player: 'kim', result: 'lost' }, [0]],
    [{ player: 'cup' }, []],
    [{ result: 'draw' }, [2]],
    [{ leastTurns: 3, mostTurns: 3 }, [0]],
    [{ from: '2016-06-01' }, [1, 2]],
    [{ to: '2016-12-30' }, [0, 2]],
  ])
    expect(collection.select(filter).indexes, JSON.stringify(filter)).toEqual(indexes);
  expect(collection.select({ player: 'Lee' }).openings.movesAt(await loadGame(MILL))).toMatchObject(
    [{ move: 'd2', games: 1 }],
  );
  const [whole, partial] = [await collection.recordAt(0), await collection.recordAt(3)];
  expect(formatRecords([whole])).toContain('[white "Zoë"]');
  expect([partial.moves, partial.notes[0].message]).toEqual([
    ['d2', 'a1'],
    expect.stringMatching(/^Line 5: Turn 3/),
  ]);
});

test.each([
  ['2015.05.04', '2015-05-04'],
  ['2015-5-4T10:00', '2015-05-04'],
  ['2015.??.??', '2015'],
  ['4.5.2015', '2015-05-04'],
  ['05/14/2015', '2015-05-14'],
  ['01/02/2015', '2015'],
  ['May 2015', '2015-05'],
  ['4 May 2015', '2015-05-04'],
  ['May 4th, 2015', '2015-05-04'],
  ['20150504', '2015-05-04'],
  ['42128', '2015-05-04'],
  ['01/02/2015 10.30', '2015'],
  ['soon', ''],
])('the date %j settles %j', (text, date) => {
  expect(dateIn(text)).toBe(date);
});
