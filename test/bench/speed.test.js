import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { BASELINE_GAMES, Baseline } from '../../bench/baseline/baseline.ts';
import { compareCheckout } from '../../bench/speed/comparisons.ts';
import { localEngine } from '../../bench/speed/local.ts';
import { formatRate, race, ratioOf } from '../../web/benchmark/timing.ts';
import { WORKLOADS, planCourse, searchAll } from '../../web/benchmark/workloads.ts';
import { createEngine, loadGame } from '../../web/boardlore-engine.ts';
import { wasmBinary } from '../../web/engine/wasm/binary.ts';
import { WasmInstance } from '../../web/engine/wasm/instance.ts';
import { runCommand, scratchFolder } from '../support/commands.js';
import { readJson, readJsonLines } from '../support/data.js';
import { playRandomly, seededRandom } from '../support/games.js';

describe.each(BASELINE_GAMES)('the TypeScript baseline of %s', (id) => {
  test('counts and evaluates as the kernel does', async () => {
    const instance = await WasmInstance.create(wasmBinary());
    const baseline = new Baseline(await loadGame(id));
    for (let seed = 0; seed < 70; seed++) {
      const game = playRandomly(await loadGame(id), seededRandom(seed), seed % 70);
      if (game.result || game.moves.at(-1) === 'pass') continue;
      instance.configure(game.encoded.rules);
      instance.position = game.encoded.position;
      const counted = await baseline.perft(game, 3, { playEveryTurn: seed % 2 === 0 });
      expect([counted, baseline.kernel.evaluate()], game.position).toEqual([
        instance.wasm.perft(3, 0),
        instance.wasm.evaluate(),
      ]);
    }
  });

  test('finds a reference win', async () => {
    const [{ moves, winIn }] = readJsonLines(`wins/${id}.jsonl`).sort((a, b) => a.winIn - b.winIn);
    const game = await loadGame(id, { moves });
    expect((await new Baseline(game).search(game, { depth: winIn + 2 })).score).toBeGreaterThan(
      31_000,
    );
  });
});

test('a race leaves out the warm-up, and is compared round by round', async () => {
  const contender = (counts) => async () => ({ count: counts.shift(), ms: 1e-6 });
  const [ours, theirs] = await race([contender([99, 2, 4, 4]), contender([99, 1, 2, 1])], 3);
  expect(ratioOf(ours, theirs)).toBeCloseTo(2);
  expect(formatRate(ours, 'nodes')).toBe('4,000 M nodes/s ±25%');
});

test('a wrong count stops the benchmark, and pausing changes no search', async () => {
  const engine = await createEngine();
  const course = await planCourse(engine, 'xonin-shatar', readJson('perft.json')['xonin-shatar']);
  await expect(
    WORKLOADS.perftCounting.run(engine, { ...course, perft: { ...course.perft, count: 7 } }),
  ).rejects.toThrow(/should give 7/);
  const unpaused = await localEngine(wasmBinary(), 'shipped');
  expect(await WORKLOADS.search.run(engine, course)).toBe(
    await searchAll(unpaused, course.positions, course.searchDepth),
  );
  engine.dispose();
});

test('the command reports figures, a ratio and the footprint as JSON', async () => {
  const { games, footprint, missingPeers, soakMb } = JSON.parse(
    (await runCommand('speed', ['xonin-shatar', '--repeats', '1', '--soak', '30', '--json'])).out,
  );
  expect([
    games[0].figures.length,
    games[0].ratios.length,
    missingPeers.length,
    soakMb.length,
  ]).toEqual([4, 3, 3, 10]);
  expect(games[0].signature).toBeGreaterThan(100_000);
  expect(footprint.solveMs).toBeGreaterThan(0);
  expect(footprint.wasmMemoryMb).toBeLessThanOrEqual(48);
  expect(footprint.gzippedKb['boardlore.js']).toBeLessThan(100);
  expect(Object.keys(footprint.gzippedKb)).toHaveLength(1 + readdirSync('dist/extras').length);
});

test('beside its own checkout, a search counts the same nodes with each evaluation', async () => {
  const engine = await createEngine();
  const course = { ...(await planCourse(engine, 'xonin-shatar', [24])), searchDepth: 5 };
  engine.dispose();
  const counts = [];
  for (const { ours, theirs } of await compareCheckout({ id: 'xonin-shatar', course }, '.'))
    counts.push([(await ours()).count, (await theirs()).count]);
  const [[plain], [learned]] = counts;
  expect(counts).toEqual([
    [plain, plain],
    [learned, learned],
  ]);
  expect(plain).not.toBe(learned);
});

test('training lowers its loss, and gives the same network whether or not it was resumed', async () => {
  const train = (folder, rounds) =>
    runCommand('train', [
      'six-mens-morris',
      '--folder',
      folder,
      '--rounds',
      rounds,
      '--positions',
      '6000',
      '--nodes',
      '100',
      '--steps',
      '100',
    ]);
  const [whole, resumed] = [scratchFolder(), scratchFolder()];
  const [, before, after] = /loss ([\d.]+) → ([\d.]+)/.exec((await train(resumed, '1')).err);
  expect(Number(after)).toBeLessThan(Number(before));
  const [first, second] = await Promise.all([train(whole, '2'), train(resumed, '2')]);
  expect(second.out).toBe(first.out);
  expect(second.err).toBe(first.err.replace(/^Round 1.*\n/, ''));
});
