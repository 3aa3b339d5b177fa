import { BoardloreError, quote } from '../../games/errors.js';
import { say } from '../../locales/en/element.js';
import type { Wording } from '../wording.js';

/** These are about the game's past, or quote its author, so `renamed` leaves them alone. */
const KEPT = ['gameName', 'history', 'source', 'credit', 'error', 'gameInFile'];

/** Puts an author's words for ours, given as `king=khan, attackers=wolves`, into whatever the board says. */
export function renamed(
  text: Wording,
  list: unknown,
  onProblem: (error: unknown) => void,
): Wording {
  const entries = String(list)
    .split(/[,;]/)
    .filter((entry) => entry.trim());
  const pairs = entries.map((entry) =>
    /^\s*(\p{L}+(?: \p{L}+){0,3})\s*[=:]\s*(\S.*)$/u.exec(entry.trimEnd()),
  );
  const wrong = entries[pairs.indexOf(null)];
  if (wrong) {
    onProblem(
      new BoardloreError('invalid-option', say('badPieceName', { value: quote(wrong.trim()) }), {
        field: 'piece-names',
      }),
    );
    return text;
  }
  const names = new Map(pairs.map((pair) => [pair?.[1]?.toLowerCase(), pair?.[2]]));
  // The keys hold only letters and spaces. The longest come first, and any other word matches as a whole.
  const keys = [...names.keys()].sort((a = '', b = '') => b.length - a.length);
  const pattern = new RegExp(`(?:${keys.join('|')})(?!\\p{L})|\\p{L}+`, 'giu');
  const rename = (words: unknown): unknown => {
    if (typeof words !== 'string') return Array.isArray(words) ? words.map(rename) : words;
    return words.replace(pattern, (word) => {
      const name = names.get(word.toLowerCase());
      return name && /^\p{Lu}/u.test(word)
        ? name.charAt(0).toUpperCase() + name.slice(1)
        : (name ?? word);
    });
  };
  const phrases = Object.entries(text).map(([key, phrase]: [string, unknown]) => {
    if (KEPT.includes(key) || typeof phrase !== 'function')
      return [key, KEPT.includes(key) ? phrase : rename(phrase)];
    // Plain text that is passed to `say` is an author's own, such as a lesson's.
    return [
      key,
      (...values: unknown[]) =>
        key === 'say' && typeof values[0] === 'string' ? values[0] : rename(phrase(...values)),
    ];
  });
  return Object.fromEntries(phrases) as Wording;
}
