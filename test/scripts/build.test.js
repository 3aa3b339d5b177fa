import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findNewerBuiltIns } from '../../scripts/newer-built-ins.ts';

test('built-ins that a supported browser lacks are found, and no others', () => {
  const folder = mkdtempSync(join(tmpdir(), 'boardlore-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'sample.ts');
  writeFileSync(
    file,
    `declare const list: readonly number[], signal: AbortSignal | undefined, box: HTMLDivElement;
    list.at(-1), new Uint8Array().findLast(Boolean), Object.hasOwn(list, 0), structuredClone(list);
    AbortSignal.any([]), signal?.throwIfAborted(), new CompressionStream('gzip'), box.inert;
    const { reason } = signal!, words = new Intl.Segmenter();
    list.flatMap(String), box.replaceChildren(), signal?.aborted, ({ at: 1 }).at, new Intl.ListFormat();
    // Newer browsers only.
    box.checkVisibility?.();`,
  );
  const findings = findNewerBuiltIns([file], {
    lib: ['lib.es2023.d.ts', 'lib.dom.d.ts'],
    types: [],
  });
  expect(findings.map((finding) => finding.split(' ')[1]).join(' ')).toBe(
    'at findLast hasOwn structuredClone any throwIfAborted CompressionStream inert reason Segmenter',
  );
});
