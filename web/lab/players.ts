import type { SurveyOptions } from '../boardlore-engine.js';

export const PLAYER_FORMS = 'random, 2000nodes, 4depth, 20ms or level:5';

/** A survey's player from its name in a link or on the command line. */
export function parsePlayer(text: string): SurveyOptions['player'] {
  if (text === 'random') return text;
  const [, level] = /^level:([1-9]|10)$/.exec(text) ?? [];
  if (level) return { level: Number(level) };
  const [, amount, unit = ''] = /^([1-9]\d{0,8})(nodes|depth|ms)$/.exec(text) ?? [];
  return amount ? { [unit === 'ms' ? 'timeMs' : unit]: Number(amount) } : undefined;
}
