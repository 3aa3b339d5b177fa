import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parseRecord, parseRecords } from '../../web/boardlore-engine.ts';
import { walk } from '../../web/records/record.ts';
import { RECORDS, hasRecords, readLines } from '../support/data.js';

const FILES = [
  ['mill/playok.pgn', 39, 39, 'g7-g4xa1', 'p1', 'blocked'],
  ['opentafl/ard-ri-puzzle.otg', 24, 26, 'e5-e1', 'p2', 'king-escaped'],
  ['opentafl/brandub-game.otg', 20, 20, 'f3-f2', 'p2', 'resignation'],
  ['opentafl/copenhagen-game.otg', 68, 68, 'h9-i9', 'p2', 'resignation'],
  ['opentafl/copenhagen-puzzle.otg', 18, 42, 'e7-g7', 'p2', 'king-escaped'],
  ['ludii/tablut.txt', 69, 69, 'c8-c7', 'p1', 'king-captured'],
  ['ludii/xonin-shatar.txt', 120, 120, 'a1-d1xg1', 'p2', 'too-few-pieces'],
];

describe.skipIf(!hasRecords)('other people’s records', () => {
  test.each(FILES)(
    '%s loads, however it is saved',
    async (file, turns, nodes, last, winner, reason) => {
      const bytes = readFileSync(`${RECORDS}/${file}`);
      const text = bytes.toString();
      for (const input of [
        bytes,
        Buffer.from(`\ufeff${text.replace(/\r?\n/g, '\r\n')}`, 'utf16le'),
        `A fine game\n\n${text}`,
      ]) {
        const { moves, root, result } = await parseRecord(input);
        expect([moves.length, [...walk(root)].length, moves.at(-1), result]).toEqual([
          turns,
          nodes,
          last,
          { winner, reason },
        ]);
      }
    },
  );

  test.each(['copenhagen', 'brandubh'])(
    'the archive of %s gives each line’s moves and winner',
    async (game) => {
      const expected = readLines(`${RECORDS}/tafl/${game}.csv`).map((line) => [
        game,
        line
          .split(',')[0]
          .replace(/x\w+| ?timeout/g, '')
          .trim(),
        { Black: 'p1', White: 'p2', Draw: null }[line.split(',')[3]],
      ]);
      const found = await parseRecords(readFileSync(`${RECORDS}/tafl/${game}.csv`));
      expect(
        found.map((record) => [record.game, record.moves.join(' '), record.result?.winner]),
      ).toEqual(expected);
    },
  );

  test('the list of Nine Men’s Morris games gives each line’s moves and result', async () => {
    const file = `${RECORDS}/mill/nine-mens-morris.txt`;
    const score = ({ result }) =>
      result ? ({ p1: '1-0', p2: '0-1' }[result.winner] ?? '1/2-1/2') : '*';
    expect(
      (await parseRecords(readFileSync(file))).map((record) =>
        [...record.moves, score(record)].join(' '),
      ),
    ).toEqual(readLines(file));
  });
});
