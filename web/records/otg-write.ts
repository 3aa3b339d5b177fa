import { resolveGame } from '../games/resolve.js';
import { LIMITS, RecordError, tooDeep } from './errors.js';
import { escapeText } from './escapes.js';
import { OTG_RESULTS, formatRuleString } from './otg-rules.js';
import { type GameRecord, type MoveNode, lineAfter } from './record.js';

const escaped = (text: string): string => escapeText(text, '[]|', true);
const OWN_TAGS = ['rules', 'position', 'result', 'start-comment'];
const TERMINATIONS = new Map([
  ['resignation', 'Resigned'],
  ['time', 'Out of time'],
  ['agreement', 'Agreed'],
]);

export function writeOtg({ game, position, tags, result, root }: GameRecord): string {
  const { ruleset } = resolveGame(game);
  if (ruleset.family !== 'tafl')
    throw new RecordError(`OpenTafl's format holds only tafl games, not ${ruleset.name}.`);
  const [layout, turn = ruleset.first] = position?.split(' ') ?? [];
  const header = new Map([['termination', TERMINATIONS.get(result?.reason ?? '')]]);
  for (const [name, value] of Object.entries(tags)) {
    const key = name.toLowerCase().replace(/[^\w-]/g, '-');
    header.set(key && !OWN_TAGS.includes(key) ? key : `user-${key}`, value);
  }
  header.set(
    'result',
    [...OTG_RESULTS].find(([, winner]) => winner === result?.winner)?.[0] ?? '?',
  );
  header.set('start-comment', root.comment || undefined);
  header.set('position', layout);
  header.set('rules', formatRuleString({ ...ruleset, first: turn === 'p2' ? 'p2' : 'p1' }));

  const blocks = [
    [...header]
      .flatMap(([name, value]) => (value === undefined ? [] : `[${name}:${escaped(value)}]`))
      .join('\n'),
  ];
  const [first, ...others] = root.children;
  if (first) writeLine(blocks, first, others, '', 0, 0);
  return `${blocks.join('\n\n')}\n`;
}

/** A variation that starts with the second move of a turn skips one. */
function writeLine(
  blocks: string[],
  first: MoveNode,
  rivals: readonly MoveNode[],
  prefix: string,
  skipped: number,
  depth: number,
): void {
  if (depth > LIMITS.variationDepth) throw tooDeep();
  const line = [...(skipped ? [undefined] : []), first, ...lineAfter(first)];
  for (let at = 0; at < line.length; at += 2) {
    const turn = line.slice(at, at + 2);
    const number = at / 2 + 1;
    const moves = turn.map((node) => node?.move ?? '.....').join(' ');
    blocks.push(
      `${prefix}${number}${prefix ? 'a' : ''}. ${moves}\n[${turn.map((node) => escaped(node?.comment ?? '')).join('|')}]`,
    );
    turn.forEach((node, half) => {
      const variations = node === first ? rivals : (line[at + half - 1]?.children.slice(1) ?? []);
      variations.forEach((variation, index) =>
        writeLine(
          blocks,
          variation,
          [],
          `${prefix}${number}${half ? 'b' : 'a'}.${index + 1}.`,
          half,
          depth + 1,
        ),
      );
    });
  }
}
