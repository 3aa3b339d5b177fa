import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packBinary } from '../../scripts/pack-binary.ts';
import { unpackBinary } from '../../web/engine/wasm/binary.ts';

const comesBack = (bytes) => Buffer.from(bytes).equals(unpackBinary(packBinary(bytes)));

test('bytes with any repeats come back from their packed text', () => {
  const pieces = fc.array(fc.uint8Array({ maxLength: 300 }), { minLength: 1, maxLength: 6 });
  const property = fc.property(pieces, fc.array(fc.nat(), { size: 'large' }), (some, order) => {
    expect(comesBack(Buffer.concat(order.map((index) => some[index % some.length])))).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test('so does a file with distant repeats and long runs', () => {
  const text = readFileSync('package-lock.json').subarray(0, 100_000);
  expect(comesBack(Buffer.concat([text, Buffer.alloc(1000), text.subarray(0, 999)]))).toBe(true);
});
