import { describe, expect, test } from 'vitest';
import books from '#books';
import networks from '#networks';
import patterns from '#patterns';
import { games, loadGame } from '../../web/boardlore-engine.ts';
import { NETWORK, PATTERNS } from '../../web/engine/evaluation/evaluators.ts';
import { checkSearchOptions } from '../../web/engine/search/options.ts';
import { planSearch, situationOf } from '../../web/engine/search/plan.ts';
import { profileOf } from '../../web/engine/search/profiles.ts';

async function plan(spec, options, changes = {}) {
  const game = await loadGame(spec);
  const situation = { ...situationOf(game), isFirstMove: false, ...changes };
  return planSearch(checkSearchOptions(options), profileOf(game), situation);
}

test.each(games)('the profile of $id names just the files that are shipped', async ({ id }) => {
  const { evaluator, timedEvaluator, exact } = profileOf(await loadGame(id));
  expect(evaluator === NETWORK).toBe(id in networks);
  expect(timedEvaluator === PATTERNS).toBe(id in patterns);
  if (id in books) expect(exact).not.toEqual([]);
});

test.each([
  ['sahmatloudi', { level: 7 }, 2200, ['network']],
  ['copenhagen', { level: 10, nodes: 5000 }, 5000, ['network']],
  ['tawlbwrdd', { level: 7 }, 22_000, []],
  ['tawlbwrdd', { nodes: 500 }, 500, ['network']],
  [{ base: 'sahmatloudi', kingStrength: 'weak' }, { level: 7 }, 22_000, []],
  ['xonin-shatar', { level: 10 }, Infinity, ['patterns', 'network']],
  ['xonin-shatar', { depth: 5 }, Infinity, ['patterns', 'network']],
  ['xonin-shatar', { depth: 5, seed: 1 }, Infinity, ['network']],
  ['fettas', { level: 9 }, 25_000, []],
])('%j with %j has %d nodes and %j', async (spec, options, nodes, names) => {
  const { settings, evaluators } = await plan(spec, options);
  expect([settings.nodes, evaluators.map(({ name }) => name)]).toEqual([nodes, names]);
});

test('only a level’s first move goes without the network', async () => {
  const first = { isFirstMove: true };
  expect((await plan('sahmatloudi', { level: 10 }, first)).evaluators).toEqual([]);
  expect((await plan('sahmatloudi', { timeMs: 50 }, first)).evaluators).toEqual([NETWORK]);
});

test.each([
  ['six-mens-morris', { level: 10 }, {}, 3, true],
  ['nine-mens-morris', { timeMs: 50 }, {}, 3, true],
  ['nine-mens-morris', { depth: 6 }, {}, 3, false],
  ['nine-mens-morris', { level: 9 }, {}, 0, false],
  ['nine-mens-morris', { nodes: 1e6 }, {}, 0, false],
  ['nine-mens-morris', { timeMs: 50 }, { drawsRepeats: false }, 0, false],
  ['sahmatloudi', { timeMs: 50 }, {}, 0, false],
])('%s with %j %j has %d exact sources; guided: %s', async (id, options, changes, ...expected) => {
  const { exact, isGuided } = await plan(id, options, changes);
  expect([exact.length, isGuided]).toEqual(expected);
});

describe('waiting', () => {
  const clock = { remainingMs: 5000 };
  test.each([
    [{ level: 5 }, false, { evaluator: 3000, source: 500, probe: 3000 }],
    [{ level: 5, seed: 1 }, true, { evaluator: Infinity, source: 500, probe: 3000 }],
    [{ level: 5, seed: 1, clock }, false, { evaluator: 100, source: 100, probe: 100 }],
    [{ level: 10, seed: 1 }, false, { evaluator: 500, source: 500, probe: 3000 }],
    [{ timeMs: 40 }, false, { evaluator: 20, source: 20, probe: 3000 }],
  ])('%j', async (options, isRepeatable, waits) => {
    expect(await plan('xonin-shatar', options)).toMatchObject({ isRepeatable, waits });
  });
});

test('a low level that makes no progress is raised in a won position, but never to 10', async () => {
  const nodesIfWon = async (level, changes) =>
    (await plan('sahmatloudi', { level }, changes)).finishing?.ifWon.nodes;
  expect(await nodesIfWon(4, { quietTurns: 7 })).toBeUndefined();
  expect(await nodesIfWon(4, { quietTurns: 8 })).toBe(400);
  expect(await nodesIfWon(4, { hasRepeated: true })).toBe(28_000);
  expect(await nodesIfWon(9, { hasRepeated: true })).toBeUndefined();
});
