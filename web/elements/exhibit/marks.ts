// The `marks` attribute: `d2` is a ring, `e2-c2` an arrow, and `red:d2` gives either a colour.
import { checkOption } from '../../games/checks.js';
import { quote } from '../../games/errors.js';
import { say as sayError } from '../../locales/en/errors.js';
import { say } from '../../locales/en/exhibit.js';
import type { Arrow } from '../../drawing/scene.js';

const COLOURS = { green: 'G', red: 'R', yellow: 'Y', blue: 'B' } as const;
const MARK = /^(?:(green|red|yellow|blue):)?([a-z]\d+)(?:-([a-z]\d+))?$/;
const MOST_MARKS = 500;

export function parseMarks(text: unknown, points: readonly string[]): Arrow[] {
  const words = checkOption
    .text('marks', text)
    .split(/[\s,]+/)
    .filter(Boolean);
  if (words.length > MOST_MARKS)
    checkOption.fail(
      'marks',
      sayError('tooManyPoints', { count: words.length, limit: MOST_MARKS }),
    );
  return words.map((word) => {
    const [, colour = 'green', first, second] = MARK.exec(word.toLowerCase()) ?? [];
    if (!first || first === second) return checkOption.expected('marks', say('aMark'), word);
    const stray = [first, second].find((point) => point && !points.includes(point));
    if (stray) checkOption.fail('marks', sayError('noPoint', { point: quote(stray) }));
    const kind = COLOURS[colour as keyof typeof COLOURS];
    return second ? { from: first, to: second, kind } : { to: first, kind };
  });
}
