// Writes what OpenTafl's code reads, which is less than its specification allows.
import { resolveGame } from '../games/resolve.js';
import type { TaflRuleset } from '../games/ruleset.js';
import { say } from '../locales/en/records.js';
import { allOf } from '../locales/message.js';
import { RecordError, checkDepth } from './errors.js';
import { OTG_RESULTS, formatRuleString, isTafl, rulesLostInOtg } from './otg-rules.js';
import { writeCommentText, writeTagText } from './otg-text.js';
import { type GameRecord, type MoveNode, lineAfter } from './record.js';

const OWN_TAGS = ['boardlore', 'rules', 'position', 'result', 'start-comment'];
const TERMINATIONS = new Map([
  ['resignation', 'Resigned'],
  ['time', 'Out of time'],
  ['agreement', 'Agreed'],
]);

export function writeOtg(record: GameRecord): string {
  const { ruleset } = resolveGame(record.game);
  if (!isTafl(ruleset)) throw new RecordError(say('otgFamily', { name: ruleset.name }));
  const lost = rulesLostInOtg(ruleset);
  if (lost.length) throw new RecordError(say('otgRules', { rules: allOf(lost) }));
  const tags = [...headerOf(record, ruleset)].flatMap(([name, value]) =>
    value === undefined ? [] : `[${name}:${writeTagText(value)}]`,
  );
  const blocks = [tags.join('\n')];
  writeLine(blocks, record.root.children, '', 0, 0);
  return `${blocks.join('\n\n')}\n`;
}

function headerOf(record: GameRecord, ruleset: TaflRuleset): Map<string, string | undefined> {
  const { position, drawRules, tags, result, root } = record;
  // OpenTafl passes over our own tag, which holds what the format has no place for. It ignores a
  // `position` tag too, so the position becomes the rules' start, and their own start is kept here.
  const { start, first } = ruleset;
  const extras = { drawRules, ending: result?.reason, ...(position && { position, start, first }) };
  const header = new Map([
    ['boardlore', JSON.stringify(extras)],
    ['termination', TERMINATIONS.get(result?.reason ?? '')],
  ]);
  const taken = new Set(['', ...OWN_TAGS]);
  for (const [name, value] of Object.entries(tags)) {
    let key = name.toLowerCase().replace(/[^\w-]/g, '-');
    if (taken.has(key)) key = `user-${key}-${taken.size}`;
    taken.add(key);
    header.set(key, value);
  }
  const [layout = start, turn = first] = position?.trim().split(/\s+/) ?? [];
  const [score = '?'] = [...OTG_RESULTS].find(([, winner]) => winner === result?.winner) ?? [];
  return header
    .set('result', score)
    .set('start-comment', root.comment || undefined)
    .set(
      'rules',
      formatRuleString({ ...ruleset, start: layout, first: turn === 'p2' ? 'p2' : 'p1' }),
    );
}

/** Writes the line that begins with `first`, and then the variations that begin with its `rivals`. */
function writeLine(
  blocks: string[],
  [first, ...rivals]: readonly MoveNode[],
  prefix: string,
  skipped: number,
  depth: number,
): void {
  if (!first) return;
  checkDepth(depth);
  const line = [...(skipped ? [undefined] : []), first, ...lineAfter(first)];
  if (line.some((node) => node?.move === 'pass')) throw new RecordError(say('otgPass'));
  const addressOf = (at: number): string => `${prefix}${(at >> 1) + 1}${at % 2 ? 'b' : 'a'}.`;
  for (let at = 0; at < line.length; at += 2) {
    const turn = line.slice(at, at + 2);
    const moves = turn.map((node) => node?.move ?? '.....');
    const comments = turn.flatMap((node) => (node ? writeCommentText(node) : []));
    const number = prefix ? addressOf(at) : `${at / 2 + 1}.`;
    blocks.push(`${number} ${moves.join(' ')}\n[${comments.join('|')}]`);
    turn.forEach((node, half) => {
      const variations = node === first ? rivals : (line[at + half - 1]?.children.slice(1) ?? []);
      // In the main line OpenTafl names the move replaced, and in a variation the move before it.
      const branch = addressOf(at + half - (prefix ? 1 : 0));
      variations.forEach((variation, index) =>
        writeLine(blocks, [variation], `${branch}${index + 1}.`, half, depth + 1),
      );
    });
  }
}
