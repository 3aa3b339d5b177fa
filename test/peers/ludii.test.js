// Replays seeded games in the real Ludii, under the descriptions that `formatLud` writes. It runs where
// LUDII is Ludii's class path: its release jar, or its compiled modules with their resources.
import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { formatLud, games, loadGame, parseRecord } from '../../web/boardlore-engine.ts';
import { END_REASONS } from '../../web/games/result.ts';
import { millBoard } from '../solve/support.js';
import { RECORDS, hasRecords, readLines } from '../support/data.js';
import { pick, seededRandom } from '../support/games.js';
import { randomGame } from '../support/rulesets.js';

const { LUDII, LUDII_SEED = 1, LUDII_RULESETS = 90 } = process.env;
const MOST_TURNS = 160;

/** Each picks among a game's legal moves, so that between them they reach every kind of ending. */
const STYLES = [
  (game, moves) => moves,
  (game, moves) => moves.filter((move) => peek(game, move).captures.length),
  (game, moves) =>
    moves.filter((move) => move === game.moves.at(-2)?.split('-').reverse().join('-')),
  (game, moves) => moves.slice(0, 12).filter((move) => isCalm(peek(game, move))),
];

function peek(game, move) {
  const turn = { ...game.play(move), result: game.result, escapes: game.escapes() };
  game.undo();
  return turn;
}

const isCalm = ({ captures, result, escapes }) => !captures.length && !result && !escapes.length;

function playOut(game, random, style) {
  while (!game.result && game.moves.length < MOST_TURNS) {
    const moves = game
      .legalMoves()
      .map((move) => [random(), move])
      .sort(([a], [b]) => a - b)
      .map(([, move]) => move);
    const liked = STYLES[style](game, moves);
    game.play(liked.length && (style === 3 || random() < 0.8) ? pick(random, liked) : moves[0]);
  }
  return game.moves;
}

/** As the referee writes a position. Its player 1 is whoever moves first. */
function positionOf(game) {
  const number = (player) => (player ? 1 + Number(player !== (game.ruleset.first ?? 'p1')) : 0);
  const { pieces, result } = game;
  const owners = game.points.map(({ name }) => number(pieces.get(name)?.player));
  return [
    game.legalMoves().sort().join(' '),
    owners.join(''),
    result ? number(result.winner) : '-',
  ].join();
}

describe.skipIf(!LUDII)('Ludii agrees with us', { timeout: 600_000 }, () => {
  const tally = { descriptions: 0, games: 0, turns: 0 };
  let folder, referee, answers;

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'boardlore-lud-'));
    referee = spawn('java', ['-cp', LUDII, 'test/peers/LudiiReferee.java'], {
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    answers = createInterface(referee.stdout)[Symbol.asyncIterator]();
  });

  afterAll(() => {
    referee.stdin.end();
    rmSync(folder, { recursive: true });
    console.log(tally);
  });

  async function ask(...words) {
    referee.stdin.write(`${words.join(' ')}\n`);
    return (await answers.next()).value;
  }

  /** The first position of `lines`, games from `start`, that Ludii sees otherwise. */
  async function disagreement(start, lines) {
    const { ruleset, drawRules, points } = start;
    const file = join(folder, 'game.lud');
    writeFileSync(file, formatLud(ruleset, { drawRules }));
    expect(
      await ask('load', file, ...points.map(({ name }) => name)),
      JSON.stringify(ruleset),
    ).toBe('ok');
    tally.descriptions++;
    for (const moves of lines) {
      const theirs = (await ask('play', ...moves)).split(';');
      const game = start.clone();
      for (const [turn, move] of [...moves, undefined].entries()) {
        const ours = positionOf(game);
        if (theirs[turn] !== ours)
          return {
            rules: JSON.stringify(ruleset),
            moves: game.moves.join(' '),
            ours,
            theirs: theirs[turn],
          };
        if (move) game.play(move);
      }
      const ending = game.result?.reason ?? 'unfinished';
      Object.assign(tally, {
        games: tally.games + 1,
        turns: tally.turns + moves.length,
        [ending]: (tally[ending] ?? 0) + 1,
      });
    }
  }

  function randomDisagreement(start, random, count = 8) {
    return disagreement(
      start,
      Array.from({ length: count }, (_, index) =>
        playOut(start.clone(), random, index % STYLES.length),
      ),
    );
  }

  test.each(games.map(({ id }) => id))('in %s', async (id) => {
    const isFounding = games.slice(0, 2).some((game) => game.id === id);
    expect(
      await randomDisagreement(
        await loadGame(id),
        seededRandom(Number(LUDII_SEED)),
        isFounding ? 40 : 8,
      ),
    ).toBeUndefined();
  });

  test.each(['tafl', 'mill', 'grid'])('under random %s rules', async (family) => {
    const random = seededRandom(Number(LUDII_SEED));
    for (let count = 0; count < LUDII_RULESETS / 3; count++) {
      const { ruleset } = await randomGame(family, random);
      expect(
        await randomDisagreement(await loadGame(ruleset, { drawRules: count % 4 < 3 }), random),
      ).toBeUndefined();
    }
  });

  test.each([
    { base: 'xonin-shatar', name: 'Our "best" (2) game) {of} <all> [#1] // 1..9 \\ Хонин' },
    { base: 'brandubh', name: 'KingSite' },
    { base: 'sahmatloudi-9', name: 'StepMove', hand: 0, start: '/x8/9/9/9/9/9/9/9/o8/' },
    {
      family: 'mill',
      pieces: 4,
      exactlyThree: true,
      board: millBoard('a1 b1 c1 d1 e1, a1 b2 c2, a3 c1, a1 c3 e1, b2 a3 d1'),
    },
    {
      family: 'mill',
      pieces: 3,
      board: {
        ...millBoard('a1 b1 c1, a1 c1, a2 b2 c2, a1 a2'),
        points: {
          a1: [0, 0],
          b1: [1e-4, 0],
          c1: [2e-4, 0],
          a2: [0, -1e-4],
          b2: [1e-4, -1e-4],
          c2: [9e-4, -3e-4],
        },
      },
    },
  ])('with an awkward name or board: %#', async (rules) => {
    expect(await randomDisagreement(await loadGame(rules), seededRandom(1), 4)).toBeUndefined();
  });

  test.skipIf(!hasRecords)(
    'in real games of Copenhagen that end in a fort or a ring, or take three at once',
    async () => {
      const start = await loadGame('copenhagen', { drawRules: false });
      const found = { 'exit-fort': [], encircled: [], wall: [] };
      for (const line of readLines(`${RECORDS}/tafl/copenhagen.csv`)) {
        const moves = line
          .split(',')[0]
          .split(' ')
          .filter((word) => word.includes('-'));
        const game = await loadGame('copenhagen', { moves, drawRules: false });
        found[
          game.turns.some(({ captures }) => captures.length > 2) ? 'wall' : game.result?.reason
        ]?.push(game.moves);
      }
      expect(
        await disagreement(
          start,
          Object.values(found).flatMap((lines) => lines.slice(0, 12)),
        ),
      ).toBeUndefined();
    },
  );

  test('in Copenhagen with forbidden repetition', async () => {
    const start = await loadGame({ base: 'copenhagen', repetition: 'p2-forbidden' });
    expect(await randomDisagreement(start, seededRandom(1), 4)).toBeUndefined();
  });

  test('on a full board', async () => {
    const { moves } = await parseRecord(readFileSync('test/records/cases/sanmill-full-board.pgn'));
    expect(await disagreement(await loadGame('twelve-mens-morris'), [moves])).toBeUndefined();
    expect(tally['full-board']).toBeGreaterThan(0);
  });

  test.skipIf(!hasRecords)('and all of the above reach every kind of ending', () => {
    expect(END_REASONS.filter((reason) => !tally[reason])).toEqual([]);
  });
});
