import { describe, expect, test } from 'vitest';
import { TABLE_BYTES, perform } from '../../web/benchmark/job.ts';
import { jobPosition, rulesWithNetwork, rulesWithTerms } from '../../web/benchmark/positions.ts';
import { GAMES } from '../../web/benchmark/terms.ts';
import { typeScriptSubject } from '../../web/benchmark/typescript/subject.ts';
import { wasmSubject } from '../../web/benchmark/wasm-subject.ts';
import { loadGame } from '../../web/boardlore-engine.ts';
import { wasmBinary } from '../../web/engine/wasm/binary.ts';
import { playRandomly, seededRandom } from '../support/games.js';

describe.each(GAMES)('in %s, TypeScript gives the answers of WASM', (id) => {
  test.each([
    ['perftCounting', 2, rulesWithTerms],
    ['perftPlaying', 1, rulesWithTerms],
    ['playouts', 2, rulesWithTerms],
    ['evaluations', 1, rulesWithNetwork],
    ['search', 3, rulesWithTerms],
    ['search', id === 'sahmatloudi' ? 7 : 3, rulesWithNetwork],
  ])('%s %i (%#)', async (task, amount, rulesOf) => {
    const start = await loadGame(id);
    const games = Array.from({ length: 20 }, (_, seed) =>
      playRandomly(start.clone(), seededRandom(seed), 4 * seed),
    );
    const positions = games.filter(({ result }) => !result).map(jobPosition);
    const job = { task, amount, positions, rules: await rulesOf(start) };
    const [expected, found] = [
      await wasmSubject(wasmBinary(), TABLE_BYTES),
      typeScriptSubject(),
    ].map((subject) => {
      subject.configure(job.rules);
      return perform(subject, job);
    });
    expect(found).toEqual(expected);
    expect(found.length).toBeGreaterThan(10);
  });
});
