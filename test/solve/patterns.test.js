import { existsSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test, vi } from 'vitest';
import { pick, seededRandom } from '../../bench/random.ts';
import { PatternFit, samplesOf } from '../../bench/solve/pattern-fit.ts';
import { readPositions, recordOf } from '../../bench/solve/samples.ts';
import { createEngine, loadGame } from '../../web/boardlore-engine.ts';
import { wasmBinary } from '../../web/engine/wasm/binary.ts';
import { encodeRules } from '../../web/engine/rules/encode.ts';
import { rulesWithNetwork } from '../../web/engine/evaluation/evaluations.ts';
import { parseNetwork } from '../../web/engine/evaluation/network-file.ts';
import { searchSettings } from '../../web/engine/search/options.ts';
import { Searcher } from '../../web/engine/search/searcher.ts';
import { indexPatterns } from '../../web/engine/evaluation/pattern-index.ts';
import {
  PATTERNS,
  SCORE_PER_LOGIT,
  rulesWithPatterns,
  unfoldPatterns,
} from '../../web/engine/evaluation/patterns.ts';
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

test.each([...PATTERNS.keys()])(
  'the patterns of %s are small, and the kernel scores as the trainer does',
  async (id) => {
    const book = `web/engine/exact/books/${id}.txt`;
    const texts = [(await PATTERNS.get(id)()).default, existsSync(book) ? readFileSync(book) : ''];
    expect(texts.reduce((sum, text) => sum + gzipSync(text).length, 0)).toBeLessThan(300_000);

    const games = await randomGames(id, 90);
    const [{ ruleset }] = games;
    const { weights, network } = parseNetwork(
      ruleset,
      readFileSync(`web/engine/evaluation/patterns/${id}.bin`),
    );
    const kernel = await WasmInstance.create(wasmBinary());
    const alone = unfoldPatterns(ruleset, { weights: weights.map(() => 0), network });
    kernel.configure(encodeRules(ruleset, true, alone));
    const index = indexPatterns(ruleset);
    const fit = new PatternFit(index, seededRandom(1), new Int8Array(network.slice().buffer));
    for (const game of games) {
      kernel.position = game.encoded.position;
      const chance = 1 / (1 + Math.exp(-kernel.wasm.evaluate() / SCORE_PER_LOGIT));
      const missFromZero = Math.sqrt(fit.loss(samplesOf(index, recordOf(positionOf(game), 0)), 0));
      expect(chance, game.position).toBeCloseTo(missFromZero, 2);
    }
  },
);

test.each(['xonin-shatar', 'mulabalaba'])('in %s mirror images have the same rows', async (id) => {
  const game = (await randomGames(id, 20)).at(-1);
  const index = indexPatterns(game.ruleset);
  const rowsOf = (each) => [...samplesOf(index, recordOf(positionOf(each), 0))].sort().join();
  for (const symmetry of symmetriesOf(game.ruleset)) {
    const moves = game.moves.join(' ').replace(/[a-g]\d/g, (name) => symmetry.get(name) ?? name);
    expect(rowsOf(await loadGame(id, { moves }))).toBe(rowsOf(game));
  }
});

test('the trainer learns a rule from examples', async () => {
  const index = indexPatterns((await loadGame('nao-guti')).ruleset);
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
  const samples = samplesOf(index, Buffer.concat(records));
  const fit = new PatternFit(index, random);
  expect(fit.loss(samples, 9000)).toBeGreaterThan(0.15);
  fit.learn(samples, 9000, 40_000);
  expect(fit.loss(samples, 9000)).toBeLessThan(0.03);
});

test('with its patterns a search errs less than with the network of the levels', async () => {
  const searcher = await Searcher.create(
    { binary: wasmBinary(), tableBytes: 2 ** 20, threads: 1, thread: 0 },
    { sliceMs: Infinity, pause: () => Promise.resolve() },
  );
  const start = await loadGame('xonin-shatar');
  const settings = searchSettings(start.ruleset, { nodes: 10_000, seed: 1 });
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
  const without = await errorsWith(await rulesWithNetwork(start));
  expect(await errorsWith(await rulesWithPatterns(start))).toBeLessThan(without);
});

test('a search that must be repeatable does not use them', async () => {
  const [game, engine] = [await loadGame('xonin-shatar', { moves: 'a1 b2' }), await createEngine()];
  const scoreOf = async (limits) => (await engine.search(game, { depth: 1, ...limits })).score;
  const repeatable = await scoreOf({ seed: 1 });
  await vi.waitFor(async () => expect(await scoreOf({})).not.toBe(repeatable), 30_000);
  expect(await scoreOf({ seed: 1 })).toBe(repeatable);
  engine.dispose();
});

test('play goes on without patterns that are damaged', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined);
  const { default: text } = await PATTERNS.get('xonin-shatar')();
  PATTERNS.set('altan-xaraacaj', async () => ({ default: text.slice(0, 4000) }));
  const [game, engine] = [await loadGame('altan-xaraacaj'), await createEngine()];
  expect(game.legalMoves()).toContain((await engine.search(game, { depth: 3 })).move);
  expect(warn).toHaveBeenLastCalledWith(expect.stringMatching(/without its patterns.*truncated/));
  engine.dispose();
});
