// Our own format. `docs/records.md` describes it.
import { checkDepth } from './errors.js';
import { escapeText } from './escapes.js';
import { writeNags } from './glyphs.js';
import { itemsOf, moveNumber } from './notation-items.js';
import { FORMAT_VERSION, isReservedTag } from './pgn-tags.js';
import { type GameRecord, storedGame } from './record.js';

const LINE_LENGTH = 80;

const quoted = (text: string): string => `"${escapeText(text, '"', false)}"`;
const braced = (comment: string): string[] =>
  comment ? [`{${escapeText(comment, '}', true)}}`] : [];

export function writePgn(record: GameRecord): string {
  const { drawRules, position, tags, result, root } = record;
  const game = storedGame(record);
  const score = result
    ? result.winner
      ? { p1: '1-0', p2: '0-1' }[result.winner]
      : '1/2-1/2'
    : '*';
  const header = [
    ['Boardlore', String(FORMAT_VERSION)],
    typeof game === 'string' ? ['Game', game] : ['Rules', JSON.stringify(game)],
    ['DrawRules', drawRules ? 'on' : 'off'],
    ['Position', position],
    ...Object.entries(tags).map(([name, value]) => [
      /^[\w-]+$/.test(name) && !isReservedTag(name) ? name : quoted(name),
      value,
    ]),
    ['Result', score],
    ['Ending', result?.reason],
  ].flatMap(([name, value]) => (value === undefined ? [] : `[${name} ${quoted(value)}]`));

  const words = itemsOf(root, checkDepth).flatMap((item, index, items) => {
    if (item.kind !== 'move') return item.kind === 'open' ? '(' : ')';
    return [
      `${moveNumber(item.turn, items[index - 1])} ${item.node.move}${writeNags(item.node.nags)}`.trim(),
      ...braced(item.node.comment),
    ];
  });
  return `${header.join('\n')}\n\n${wrap([...braced(root.comment), ...words, score])}\n`;
}

function wrap(words: readonly string[]): string {
  let column = 0;
  const spaced = words.map((word, index) => {
    const isJoined = index === 0 || word === ')' || words[index - 1] === '(';
    const gap = isJoined ? '' : column + word.length >= LINE_LENGTH ? '\n' : ' ';
    column = (gap === '\n' ? 0 : column + gap.length) + word.length;
    return gap + word;
  });
  return spaced.join('');
}
