import { expect, test } from 'vitest';
import { bestScale } from '../../bench/train/chances.ts';
import { Piece, Row, SCORE_SCALE } from '../../assembly/abi.ts';
import { pick, seededRandom } from '../../bench/random.ts';
import { fit } from '../../bench/train/fit.ts';
import { packRows, unpackRows } from '../../bench/train/network-rows.ts';
import { networkModel } from '../../bench/train/network.ts';
import { episodesOfGames } from '../../bench/train/samples.ts';
import { selfPlay } from '../../bench/train/self-play.ts';
import { pairOfGames, tune } from '../../bench/train/tuner.ts';
import { loadGame } from '../../web/boardlore-engine.ts';
import { wasmBinary } from '../../web/engine/wasm/binary.ts';
import { encodeRules, handWritten } from '../../web/engine/rules/encode.ts';
import { WasmInstance } from '../../web/engine/wasm/instance.ts';

/** The mover's expected score by the engine's own arithmetic. */
async function judge(game, evaluation) {
  const instance = await WasmInstance.create(wasmBinary());
  instance.configure(encodeRules(game.ruleset, true, evaluation));
  return (position) => {
    instance.position = position;
    return 1 / (1 + Math.exp(-instance.wasm.evaluate() / SCORE_SCALE));
  };
}

function randomGames(start, count, turns) {
  const random = seededRandom(1);
  return Array.from({ length: count }, () => {
    const game = start.clone();
    for (let left = turns * random(); left > 0 && !game.result; left--)
      game.play(pick(random, game.legalMoves()));
    return game;
  }).filter((game) => !game.result);
}

const episodesOf = (games, truth) =>
  games.map((game) => ({
    length: 1,
    replay({ instance }, keep) {
      instance.position = game.encoded.position;
      keep(truth(game), 0);
    },
  }));

test('the terms of a mill game learn to score as other weights do', async () => {
  const start = await loadGame('nine-mens-morris');
  const plain = handWritten(start.ruleset);
  const teacher = await judge(start, plain);
  const games = randomGames(start, 300, 40);
  const model = networkModel(start, { ...plain, weights: plain.weights.map(() => 0) }, 0);
  const episodes = episodesOf(games, (game) => teacher(game.encoded.position));
  const { evaluation } = await fit(model, episodes, { steps: 1000, seed: 1, threads: 1 });
  const pupil = await judge(start, evaluation);
  const positions = games.map((game) => game.encoded.position);
  const meanMiss = (guess) =>
    positions.reduce((sum, at) => sum + Math.abs(guess(at) - teacher(at)), 0) / positions.length;
  expect(meanMiss(pupil)).toBeLessThan(meanMiss(() => 0.5) / 10);
});

test('the engine sees in a tafl network what the trainer taught it, from every side of the board', async () => {
  const start = await loadGame('sahmatloudi');
  // Only the inputs relative to the king tell this.
  const truth = ({ pieces, points }) => {
    const at = (name) => points.find((point) => point.name === name);
    const king = at([...pieces].find(([, piece]) => piece.king)[0]);
    const isDiagonal = ({ x, y }) => Math.abs(x - king.x) === 2 && Math.abs(y - king.y) === 2;
    return [...pieces.keys()].map(at).some(isDiagonal) ? 0.9 : 0.1;
  };
  const games = randomGames(start, 500, 40);
  const model = networkModel(start, handWritten(start.ruleset), 64);
  const options = { steps: 250, seed: 1, threads: 2 };
  const { evaluation } = await fit(model, episodesOf(games, truth), options);
  const chance = await judge(start, evaluation);
  const right = games.filter((game) => Math.abs(chance(game.encoded.position) - truth(game)) < 0.2);
  expect(right.length / games.length).toBeGreaterThan(0.9);
});

test('the policy learns the moves of self-play', async () => {
  const game = await loadGame('sahmatloudi');
  const { rules, position } = game.encoded;
  const file = await selfPlay({ rules, start: position, positions: 6000, nodes: 100, seed: 1 });
  const chanceAfter = async (steps) => {
    const model = networkModel(game, handWritten(game.ruleset), 64);
    const options = { steps, seed: 1, threads: 1 };
    return (await fit(model, episodesOfGames(game, [file]), options)).bestMoveChance;
  };
  expect(await chanceAfter(150)).toBeGreaterThan(2 * (await chanceAfter(1)));
});

test('the policy learns to rank a move by what is seen from its target, and the engine ranks so too', async () => {
  const start = await loadGame('brandubh');
  const games = randomGames(start, 900, 12).filter((game) => game.turn === 'p1');
  // Neither a square nor its offset from the king tells which moves end next to a defender.
  const touches = ({ pieces, points }, move) => {
    const at = (name) => points.find((point) => point.name === name);
    const to = at(/-(\w\d)/.exec(move)[1]);
    return [...pieces].some(
      ([name, { player }]) =>
        player === 'p2' && Math.hypot(at(name).x - to.x, at(name).y - to.y) === 1,
    );
  };
  const random = seededRandom(1);
  const episodes = games.slice(60).flatMap((game) =>
    game.legalMoves().flatMap((move, index) => {
      if (!touches(game, move) || random() < 0.5) return [];
      const replay = ({ instance }, keep) => {
        instance.position = game.encoded.position;
        keep(0.5, game.moveCodes[index]);
      };
      return [{ length: 1, replay }];
    }),
  );
  const model = networkModel(start, handWritten(start.ruleset), 64);
  const { evaluation } = await fit(model, episodes, { steps: 150, seed: 1, threads: 1 });
  const { rows, policy, width } = unpackRows(evaluation.network);
  // With no evaluation left, a search of no depth sorts the moves by the policy alone.
  const blind = new Map([...rows].filter(([row]) => row < Row.Output));
  const network = packRows(start.ruleset, { width, rows: blind, policy });
  const instance = await WasmInstance.create(wasmBinary());
  instance.configure(encodeRules(start.ruleset, true, { ...evaluation, weights: [], network }));
  const right = games.slice(0, 60).filter((game) => {
    instance.position = game.encoded.position;
    instance.wasm.prepareSearch(1, 1, 0, 0);
    instance.wasm.search(instance.wasm.listLegalMoves(), 0, 1);
    return touches(game, game.notation.word(instance.list(1)[0]));
  });
  expect(right.length).toBeGreaterThan(54);
});

test.each(['sahmatloudi', 'copenhagen', 'tablut-ashton'])(
  'in %s the terms see where either player could capture',
  async (id) => {
    const start = await loadGame(id);
    const plain = handWritten(start.ruleset);
    const judgeBy = (terms) =>
      judge(start, {
        ...plain,
        weights: plain.weights.map((_, term) => (terms.includes(term) ? 1600 : 0)),
      });
    const [byThreats, byCaptures] = [await judgeBy([13, 14, 15]), await judgeBy([16, 17])];
    const instance = await WasmInstance.create(wasmBinary());
    instance.configure(start.encoded.rules);
    const pieceCount = () =>
      start.points.filter(
        ({ name }) => instance.wasm.pieceAt(start.notation.code(name)) !== Piece.None,
      ).length;
    const answers = randomGames(start, 100, 40).map(({ encoded: { position }, pieces }) => {
      const passed = position.slice();
      // The side to move follows the key.
      passed[8] ^= 1;
      const [isThreatened, canCapture] = [passed, position].map((from) => {
        instance.position = from;
        return instance.legalMoves().some((move) => {
          instance.position = from;
          instance.wasm.play(move);
          return pieceCount() < pieces.size;
        });
      });
      expect(byThreats(position) > 0.5).toBe(isThreatened);
      expect(byCaptures(position) > 0.5).toBe(canCapture);
      return `${isThreatened} ${canCapture}`;
    });
    expect(new Set(answers).size).toBe(4);
  },
);

test('the scale of chances is recovered from results that follow it', () => {
  const random = seededRandom(1);
  const forecasts = Array.from({ length: 20_000 }, () => {
    const score = 1600 * (random() - 0.5);
    return [score, Number(random() < 1 / (1 + Math.exp(-score / 300)))];
  });
  expect(Math.abs(bestScale(forecasts) - 300)).toBeLessThan(30);
});

test('tuning finds the best settings through luck, and leaves off what is off', () => {
  const flaw = ([low, , high]) => Math.abs(Math.log(low / 12)) + Math.abs(Math.log(high / 60));
  const contest = (first, second, random) =>
    Math.sign(flaw(second) - flaw(first) + 2 * (random() - 0.5));
  const [low, off, high] = tune(contest, { start: [5, 0, 120], pairs: 1000, seed: 1 }, () => {});
  expect(Math.abs(low - 12)).toBeLessThanOrEqual(2);
  expect(Math.abs(high - 60)).toBeLessThanOrEqual(10);
  expect(off).toBe(0);
});

test('a pair of games is level between equal settings, and lost by reckless pruning', async () => {
  const game = await loadGame('sahmatloudi');
  const contest = await pairOfGames(game, handWritten(game.ruleset), 1000);
  const random = seededRandom(1);
  const sound = [3, 85, 75, 12, 0, 0, 0, 9, 5, 16];
  const reckless = [3, 1, 1, 1, 0, 0, 0, 9, 5, 16];
  expect(contest(sound, sound, random)).toBe(0);
  const leads = Array.from({ length: 30 }, () => contest(sound, reckless, random));
  expect(leads.reduce((sum, lead) => sum + lead)).toBeGreaterThan(3);
});
