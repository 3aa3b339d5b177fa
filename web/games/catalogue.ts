import { say } from '../locales/en/errors.js';
import { formatMessage } from '../locales/message.js';
import { BoardloreError, quote } from './errors.js';
import type { GameInfo } from './game-info.js';
import { gridGames } from './grid-games.js';
import { millGames } from './mill-games.js';
import type { Ruleset } from './ruleset.js';
import { taflGames } from './tafl-games.js';
import { ownRepetitionRuleOf, rulesOf } from './wording.js';

/** Freezes `value` and all that it holds, so that no caller can change a game for the others. */
export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

export function rulesInEnglish(ruleset: Ruleset): string[] {
  const sentences = [...rulesOf(ruleset), ownRepetitionRuleOf(ruleset)];
  return sentences.flatMap((sentence) => (sentence ? formatMessage(sentence) : []));
}

/** Every game, the two founding ones first. */
export const games: readonly GameInfo[] = deepFreeze(
  [...millGames.slice(0, 1), ...taflGames, ...millGames.slice(1), ...gridGames].map(
    ({ pieceNames: _pieceNames, ...entry }) => ({
      otherNames: [],
      ...entry,
      name: entry.ruleset.name,
      rules: rulesInEnglish(entry.ruleset),
    }),
  ),
);

const LONGEST_ID = Math.max(...games.map(({ id }) => id.length));
const ALIASES = new Map([['tablut', 'sahmatloudi']]);

export function findGame(id: string): GameInfo {
  const info = games.find((game) => game.id === (ALIASES.get(id) ?? id));
  if (info) return info;
  const simple = id
    .trim()
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[\s_]+/g, '-');
  let near = games.find((game) => game.id === simple);
  // Otherwise it suggests the id with the longest common prefix, of four letters at least.
  for (let length = LONGEST_ID; !near && length >= 4; length--)
    near = games.find((game) => game.id.startsWith(simple.slice(0, length)));
  const message = say(near && simple ? 'noGameButNear' : 'noGame', {
    id: quote(id),
    near: near?.id ?? '',
  });
  throw new BoardloreError('unknown-game', message, { field: 'game' });
}
