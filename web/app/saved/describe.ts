// A saved game in words.
import { type SavedGame, defaultStrings } from 'boardlore';
import { type Player, type Ruleset, games } from 'boardlore/engine';
import { plural } from '../english.js';

export function rulesetOf({ record: { game } }: SavedGame): Ruleset | undefined {
  return typeof game === 'string' ? games.find(({ id }) => id === game)?.ruleset : game;
}

export function sideName(player: Player, saved: SavedGame): string {
  const ruleset = rulesetOf(saved);
  return ruleset ? defaultStrings.side(player, ruleset) : player;
}

/** The visitor's side, in a game against the computer or a friend. */
export function ownSide({ computer, friend }: SavedGame): Player | undefined {
  const other = friend ?? computer;
  return other === 'p1' ? 'p2' : other === 'p2' ? 'p1' : undefined;
}

function outcomeOf(saved: SavedGame): string {
  const { result } = saved.record;
  const own = ownSide(saved);
  if (!result) return '';
  if (!result.winner) return 'drawn';
  if (!own) return `${sideName(result.winner, saved)} won`;
  return result.winner === own ? 'you won' : saved.friend ? 'your friend won' : 'the computer won';
}

export function titleOf(saved: SavedGame): string {
  const { tags, moves } = saved.record;
  const players = ['White', 'Black', 'Attackers', 'Defenders'].flatMap((tag) => tags[tag] ?? []);
  return [
    rulesetOf(saved)?.name,
    players.join(' – '),
    plural(moves.length, 'turn'),
    outcomeOf(saved),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function detailsOf(saved: SavedGame): string {
  const own = ownSide(saved);
  const against = saved.friend ? 'a friend' : `level ${saved.level}`;
  const date = new Date(saved.endedAt ?? saved.savedAt).toLocaleString(undefined, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  const isLeftOut = saved.record.result && !saved.friend && !saved.isRated;
  const note = isLeftOut ? ' · not counted' : saved.wasHelped ? ' · with help' : '';
  return own ? `${sideName(own, saved)} against ${against}${note} · ${date}` : date;
}
