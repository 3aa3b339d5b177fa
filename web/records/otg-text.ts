// Names and comments in `.otg` files. OpenTafl has no escapes, so ours must not upset it.
import { joinComment } from './annotations.js';
import { escapeUnprintable, unicodeEscape } from './escapes.js';
import { writeNags } from './glyphs.js';
import type { MoveNode } from './record.js';

/** Brackets and bars would end a comment, so they are written as their full-width twins. */
const TWINS = new Map([
  ['[', '［'],
  [']', '］'],
  ['|', '｜'],
]);
const ORIGINALS = new Map([...TWINS].map(([original, twin]) => [twin, original]));
/** An invisible character, which keeps OpenTafl from seeing a number. */
const JOINER = '\u2060';

function protect(text: string): string {
  const plain = text.replace(/[［］｜\u2060]|\\(?=u[\da-f]{4})/g, unicodeEscape);
  return escapeUnprintable(plain, true).replace(/[[\]|]/g, (char) => TWINS.get(char) ?? char);
}

/** OpenTafl looks for its first move, "1. ", from the top of the file. */
export function writeTagText(text: string): string {
  return protect(text).replaceAll('1. ', `1.${JOINER} `);
}

/** A move's marks begin its comment. OpenTafl would take a number there for a clock. */
export function writeCommentText({ comment, nags }: MoveNode): string {
  const marks = writeNags(nags).trim();
  return marks
    ? `${marks}${JOINER} ${protect(comment)}`
    : protect(comment).replace(/^(?=\s*\d)/, JOINER);
}

/** The marks that `writeCommentText` put before a comment, and the rest of it. */
export function splitMarks(written: string): [marks: string[], rest: string] {
  const [prefix = '', marks] = /^([!?$][$\d!? ]*)\u2060 ?/.exec(written) ?? [];
  return [marks?.split(' ') ?? [], written.slice(prefix.length)];
}

/** OpenTafl begins a comment with the mover's clock: seconds, then overtimes as seconds/count. */
export function withClock(comment: string): string {
  const [prefix, main, overtime = '', count] =
    /^(\d{1,7}) (\d{1,7})\/(\d{1,4})(?: \d{1,7}i)?(?:\s+|$)/.exec(comment) ?? [];
  if (!prefix) return comment;
  return joinComment({
    text: comment.slice(prefix.length),
    clockMs: 1000 * Number(main),
    unknown: Number(count) ? [`[%overtime ${overtime}/${count}]`] : [],
  });
}

export function restoreText(text: string): string {
  return text.replace(/[［］｜\u2060]|\\u([\da-f]{4})/g, (char, code?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : (ORIGINALS.get(char) ?? ''),
  );
}
