// Ludii's game description language, as text.

const WIDTH = 100;
const INDENT = '    ';
/** Ludii gives these a meaning even inside a string. Their full-width forms have none. */
const RESERVED = /["\\{}<>[\]#]|\/(?=\/)|\.(?=\.)/g;

/** A string that Ludii reads as one, whatever `text` holds. */
export function quoted(text: string): string {
  const widen = (sign: string): string => String.fromCharCode(sign.charCodeAt(0) + 0xfee0);
  const plain = text
    .replace(/[\s\p{C}]+/gu, ' ')
    .replace(RESERVED, widen)
    .replace(/\([^()]*\)|[()]/g, (found) => (found.length > 1 ? found : widen(found)));
  return `"${plain}"`;
}

/** A part of a description, or nothing where the game lacks that rule. */
export type Part = string | false | undefined;

export function list(parts: readonly Part[]): string {
  return `{${parts.filter(Boolean).join(' ')}}`;
}

/** `undefined` for no parts, and a single part as it is. */
function joined(operator: string, parts: readonly Part[]): string | undefined {
  const given = parts.filter((part) => typeof part === 'string');
  return given.length > 1 ? `(${operator} ${list(given)})` : given[0];
}

/** Of conditions, or of effects that all see the same position. */
export const all = (...parts: Part[]): string => joined('and', parts) ?? 'True';
/** Of conditions, or of moves to choose from. */
export const any = (...parts: Part[]): string => joined('or', parts) ?? 'False';

/** `comment` goes above it. */
export function define(name: string, comment: string, body: string): string {
  return `// ${comment}\n${indented(`(define "${name}" ${body})`)}`;
}

interface Group {
  /** With the name of its argument, as in `if:(`. */
  readonly opener: string;
  readonly items: (Group | string)[];
}

/** Breaks a description into lines, each bracket that is too long for one at a deeper level. */
export function indented(description: string): string {
  const open: Group[] = [{ opener: '', items: [] }];
  for (const [token] of description.matchAll(/(?:\w+:)?(?:[({]|"[^"]*")|[)}]|[^\s(){}]+/g)) {
    const group = /[({]$/.test(token) ? { opener: token, items: [] } : undefined;
    if (/^[)}]$/.test(token)) open.pop();
    else open[open.length - 1]?.items.push(group ?? token);
    if (group) open.push(group);
  }
  return (open[0]?.items ?? []).map((item) => layOut(item, '')).join('\n');
}

const closerOf = ({ opener }: Group): string => (opener.endsWith('{') ? '}' : ')');

function oneLine(item: Group | string): string {
  if (typeof item === 'string') return item;
  return item.opener + item.items.map(oneLine).join(' ') + closerOf(item);
}

function layOut(item: Group | string, indent: string): string {
  const whole = indent + oneLine(item);
  if (typeof item === 'string' || whole.length <= WIDTH) return whole;
  const inner = indent + INDENT;
  const lines = [indent + item.opener];
  // Words and short lists of numbers fill a line, and any other bracket gets its own.
  let canFill = closerOf(item) === ')';
  for (const [index, each] of item.items.entries()) {
    const text = oneLine(each);
    const isSmall = typeof each === 'string' || /^\{[\d .]*\}$/.test(text);
    const filled = `${lines[lines.length - 1]}${index ? ' ' : ''}${text}`;
    if (canFill && isSmall && filled.length <= WIDTH) lines[lines.length - 1] = filled;
    else lines.push(layOut(each, inner));
    canFill = isSmall;
  }
  return [...lines, indent + closerOf(item)].join('\n');
}
