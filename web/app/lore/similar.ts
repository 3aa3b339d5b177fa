// Which games are like a game, and how their rules differ.
import { type GameInfo, type Ruleset, games } from 'boardlore/engine';
import { listed } from '../english.js';
import { type Field, TAFL_PIECES, boardName, isSame, readField } from '../families/fields.js';
import { familyOf } from '../families/index.js';
import { conceptsOf } from './concepts.js';

const SIMILAR_GAMES = 4;
const MOST_NAMED = 8;

function inWords({ kind, choices, never }: Field, value: unknown): string {
  if (value === never) return 'never';
  if (kind === 'flag') return value ? 'yes' : 'no';
  if (kind === 'board') return boardName(value);
  if (!Array.isArray(value)) return choices?.[String(value)] ?? String(value);
  if (kind === 'points')
    return value.length > MOST_NAMED ? `${value.length} places` : listed(value) || 'none';
  return (
    listed((value as (keyof typeof TAFL_PIECES)[]).map((each) => TAFL_PIECES[each])) || 'nobody'
  );
}

/** What `other` does otherwise than `own`, a sentence each. */
export function differences(own: Ruleset, other: Ruleset): string[] {
  if (own.family !== other.family) {
    const [ours, theirs] = [conceptsOf(own), conceptsOf(other)];
    return [
      `It has ${listed(theirs.filter((concept) => !ours.includes(concept)))}.`,
      `It lacks ${listed(ours.filter((concept) => !theirs.includes(concept)))}.`,
    ];
  }
  // Who may use a throne says nothing where one game has no throne.
  const applies = ({ kind, key }: Field): boolean =>
    kind !== 'pieces' ||
    [own, other].every((rules) => !isSame(readField(rules, key.replace(/\w+$/, 'squares')), []));
  // Nor does what a mill removes, where a row wins.
  const isIdle = ({ key }: Field): boolean =>
    ['removal', 'losesAt'].includes(key) &&
    [own, other].some((rules) => readField(rules, 'rowWins'));
  const changed = familyOf(own).fields.filter(
    (field) =>
      applies(field) &&
      !isIdle(field) &&
      !isSame(readField(own, field.key), readField(other, field.key)),
  );
  const hasManyDetails = changed.filter(({ kind }) => kind === 'pieces').length > 2;
  const sentences = changed.map((field) => {
    if (field.kind === 'layout') return 'The pieces start otherwise.';
    if (field.kind === 'pieces' && hasManyDetails)
      return 'The special squares admit and threaten other pieces.';
    const [ours, theirs] = [own, other].map((rules) => inWords(field, readField(rules, field.key)));
    return `${field.label}: ${theirs} (instead of ${ours}).`;
  });
  return [...new Set(sentences)];
}

/** The nearest of its family by the count of differing rules, and the relatives that its entry names first. */
export function similarGames({ id, ruleset, related }: GameInfo): GameInfo[] {
  const distance = (other: GameInfo): number =>
    other.ruleset.family === ruleset.family ? differences(ruleset, other.ruleset).length : 99;
  const others = games.filter((game) => game.id !== id).sort((a, b) => distance(a) - distance(b));
  const named = related.slice(0, SIMILAR_GAMES);
  return others.filter((game, rank) => rank < 2 || named.includes(game.id));
}
