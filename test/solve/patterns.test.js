import { existsSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import patternFiles from '#patterns';
import { pick, seededRandom } from '../../bench/random.ts';
import { readPositions, recordOf } from '../../bench/solve/samples.ts';
import { fit } from '../../bench/train/fit.ts';
import { patternModel } from '../../bench/train/patterns.ts';
import { episodesOfValues } from '../../bench/train/samples.ts';
import { createEngine, loadGame } from '../../web/boardlore-engine.ts';
import { wasmBinary } from '../../web/engine/wasm/binary.ts';
import { encodeRules } from '../../web/engine/rules/encode.ts';
import { NETWORK, PATTERNS } from '../../web/engine/evaluation/evaluators.ts';
import { parseEvaluation } from '../../web/engine/evaluation/file.ts';
import { searchSettings } from '../../web/engine/search/plan.ts';
import { profileOf } from '../../web/engine/search/profiles.ts';
import { Searcher } from '../../web/engine/search/searcher.ts';
import { SCORE_PER_LOGIT, unfoldPatterns } from '../../web/engine/evaluation/patterns.ts';
import { countBits, positionOf } from '../../web/engine/exact/position.ts';
import { WasmInstance } from '../../web/engine/wasm/instance.ts';
import { symmetriesOf } from '../../web/games/board.ts';

async function randomGames(id, turns) {
  const random = seededRandom(1);
  const games = [await loadGame(id)];
  while (games.length < turns && !games.at(-1).result) {
    games.push(games.at(-1).clone());
    games.at(-1).play(pick(random, games.at(-1).legalMoves()));
  }
  return games;
}

async function kernelWith(ruleset, { kind, weights, network }) {
  const kernel = await WasmInstance.create(wasmBinary());
  const alone = unfoldPatterns(ruleset, { kind, weights: weights.map(() => 0), network });
  kernel.configure(encodeRules(ruleset, true, alone));
  return (game) => {
    kernel.position = game.encoded.position;
    return 1 / (1 + Math.exp(-kernel.wasm.evaluate() / SCORE_PER_LOGIT));
  };
}

const shipped = ({ info, ruleset }) =>
  parseEvaluation(ruleset, readFileSync(`web/engine/evaluation/patterns/${info.id}.bin`));

test.each(Object.keys(patternFiles))(
  'the patterns of %s are small, and the trainer reads, scores and writes them as the kernel has them',
  async (id) => {
    const book = `web/engine/exact/books/${id}.txt`;
    const texts = [(await patternFiles[id]()).default, existsSync(book) ? readFileSync(book) : ''];
    expect(texts.reduce((sum, text) => sum + gzipSync(text).length, 0)).toBeLessThan(300_000);

    const games = await randomGames(id, 90);
    const start = shipped(games[0]);
    const chance = await kernelWith(games[0].ruleset, start);
    const records = games.map((game) => recordOf(positionOf(game), Math.round(200 * chance(game))));
    const [episode] = episodesOfValues(Buffer.concat(records.slice(-64)));
    const options = { steps: 0, seed: 1, threads: 1 };
    const fitted = await fit(patternModel(games[0], start), [episode, episode], options);
    expect(Math.sqrt(fitted.lossBefore)).toBeLessThan(0.003);
    expect(
      Buffer.from(fitted.evaluation.network.buffer).equals(
        Buffer.from(start.network.slice().buffer),
      ),
    ).toBe(true);
  },
);

test.each(['xonin-shatar', 'mulabalaba'])('in %s mirror images score the same', async (id) => {
  const game = (await randomGames(id, 20)).at(-1);
  const chance = await kernelWith(game.ruleset, shipped(game));
  for (const symmetry of symmetriesOf(game.ruleset)) {
    const moves = game.moves.join(' ').replace(/[a-g]\d/g, (name) => symmetry.get(name) ?? name);
    expect(chance(await loadGame(id, { moves }))).toBe(chance(game));
  }
});

test('patterns learn a rule from values that take turns in memory', async () => {
  const random = seededRandom(1);
  const some = () => (random() * 2 ** 24) & (random() * 2 ** 24);
  const records = Array.from({ length: 10_000 }, () => {
    const own = some();
    const foe = some() & ~own;
    return recordOf(
      { own, foe, ownHand: 0, foeHand: 0 },
      countBits(own) > countBits(foe) ? 200 : 0,
    );
  });
  const { lossBefore, lossAfter } = await fit(
    patternModel(await loadGame('nao-guti')),
    episodesOfValues(Buffer.concat(records)),
    { steps: 150, seed: 1, threads: 1, shardSize: 1000 },
  );
  expect(lossBefore).toBeGreaterThan(0.15);
  expect(lossAfter).toBeLessThan(0.03);
});

test('with its patterns a search errs less than with the network of the levels', async () => {
  const searcher = await Searcher.create(
    { binary: wasmBinary(), tableBytes: 2 ** 20, threads: 1, thread: 0 },
    { sliceMs: Infinity, pause: () => Promise.resolve() },
  );
  const start = await loadGame('xonin-shatar');
  const settings = searchSettings({ nodes: 10_000, seed: 1 }, profileOf(start));
  const errorsWith = async (rules) => {
    let wrong = 0;
    for (const { moves, keeps } of readPositions('test/reference/xonin-shatar-sharp.jsonl')) {
      const game = start.clone();
      for (const move of moves.match(/\S+/g) ?? []) game.play(move);
      const encoded = { ...game.encoded, rules };
      searcher.prepare(encoded, settings);
      const { lines } = await searcher.search(encoded, game.moveCodes, settings, () => undefined);
      wrong += Number(!keeps.split(' ').includes(game.notation.word(lines[0].moves[0])));
    }
    return wrong;
  };
  const without = await errorsWith(await NETWORK.load(start));
  expect(await errorsWith(await PATTERNS.load(start))).toBeLessThan(without);
});

test('a search that must be repeatable does not use them', async () => {
  const [game, engine] = [await loadGame('xonin-shatar', { moves: 'a1 b2' }), await createEngine()];
  const scoreOf = async (limits) => (await engine.search(game, { depth: 1, ...limits })).score;
  const repeatable = await scoreOf({ seed: 1 });
  await vi.waitFor(async () => expect(await scoreOf({})).not.toBe(repeatable), 30_000);
  expect(await scoreOf({ seed: 1 })).toBe(repeatable);
  engine.dispose();
});
