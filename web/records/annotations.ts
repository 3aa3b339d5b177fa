// Clocks and drawings travel inside a comment as Lichess's commands, so every format keeps them.

/** Green, red, yellow or blue. */
export type MarkColour = 'G' | 'R' | 'Y' | 'B';

interface Arrow {
  readonly colour: MarkColour;
  readonly from: string;
  readonly to: string;
}

interface MarkedPoint {
  readonly colour: MarkColour;
  readonly point: string;
}

export interface CommentParts {
  /** What a reader sees. */
  readonly text: string;
  /** The time left to the player who has just moved. */
  readonly clockMs: number | undefined;
  readonly arrows: readonly Arrow[];
  readonly points: readonly MarkedPoint[];
  /** Other programs' commands and malformed ones, as they were written. */
  readonly unknown: readonly string[];
}

const COMMAND = / ?\[%(\w+)\s([^[\]]*)\]/g;
const CLOCK = /^(\d+):(\d\d?):(\d\d?(?:\.\d+)?)$/;
const MARK = /^([GRYB])([a-w]\d\d?)([a-w]\d\d?)?$/;

export function splitComment(comment: string): CommentParts {
  let clockMs: number | undefined;
  const arrows: Arrow[] = [];
  const points: MarkedPoint[] = [];
  const unknown: string[] = [];
  const text = comment.replace(COMMAND, (command, name: string, value: string) => {
    const clock = name === 'clk' && CLOCK.exec(value.trim());
    const marks = value.split(',').map((mark) => MARK.exec(mark.trim()));
    if (clock) {
      clockMs = Math.round(1000 * clock.slice(1).reduce((sum, part) => sum * 60 + Number(part), 0));
    } else if ((name === 'cal' || name === 'csl') && marks.every((mark) => mark !== null)) {
      for (const [, letter, from = '', to] of marks) {
        const colour = letter as MarkColour;
        if (to) arrows.push({ colour, from, to });
        else points.push({ colour, point: from });
      }
    } else unknown.push(command.trim());
    return '';
  });
  return { text: text === comment ? text : text.trim(), clockMs, arrows, points, unknown };
}

/** To change one part and keep the rest: `joinComment({ ...splitComment(comment), text })`. */
export function joinComment(parts: Partial<CommentParts>): string {
  const { text, clockMs, arrows = [], points = [], unknown = [] } = parts;
  const command = (name: string, values: readonly string[]): string =>
    values.length ? `[%${name} ${values.join()}]` : '';
  const circles = points.map(({ colour, point }) => colour + point);
  const lines = arrows.map(({ colour, from, to }) => colour + from + to);
  const clock = clockMs === undefined ? [] : [formatClock(Math.max(0, Math.round(clockMs)))];
  return [text, command('csl', circles), command('cal', lines), command('clk', clock), ...unknown]
    .filter(Boolean)
    .join(' ');
}

function formatClock(ms: number): string {
  const withinHour = new Date(ms).toISOString().slice(13, -1);
  return Math.floor(ms / 3_600_000) + withinHour.replace(/\.?0{0,3}$/, '');
}
