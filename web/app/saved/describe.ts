// A saved game in words.
import { type SavedGame, defaultStrings } from 'boardlore';
import { type Player, type Ruleset, games } from 'boardlore/engine';
import { say } from '../../locales/en/site.js';
import { type Language, type Message, formatMessage } from '../../locales/message.js';
import { gameName } from '../phrase.js';

export function rulesetOf({ record: { game } }: SavedGame): Ruleset | undefined {
  return typeof game === 'string' ? games.find(({ id }) => id === game)?.ruleset : game;
}

export function sideName(player: Player, saved: SavedGame): string {
  const ruleset = rulesetOf(saved);
  return ruleset ? defaultStrings.side(player, ruleset) : player;
}

/** Takes the English name, which is the key of its translation. */
export function sideIn({ templates }: Language, side: string): string {
  return String(templates[`rules.${side.toLowerCase()}`] ?? side);
}

export function gameIn(language: Language, name?: string): string {
  return formatMessage(gameName(name), language);
}

export function dateIn({ code }: Language, time: number): string {
  return new Date(time).toLocaleString(code, { dateStyle: 'medium', timeStyle: 'short' });
}

/** The visitor's side, in a game against the computer or a friend. */
export function ownSide({ computer, friend }: SavedGame): Player | undefined {
  const other = friend ?? computer;
  return other === 'p1' ? 'p2' : other === 'p2' ? 'p1' : undefined;
}

function outcomeOf(saved: SavedGame, language: Language): Message | undefined {
  const { result } = saved.record;
  const own = ownSide(saved);
  if (!result) return undefined;
  if (!result.winner) return say('wasDrawn');
  if (!own) return say('sideWon', { side: sideIn(language, sideName(result.winner, saved)) });
  return say(result.winner === own ? 'youWon' : saved.friend ? 'friendWon' : 'computerWon');
}

function joined(language: Language, ...parts: (Message | string | false | undefined)[]): string {
  return parts.flatMap((part) => (part ? formatMessage(part, language) : [])).join(' · ');
}

export function titleOf(saved: SavedGame, language: Language): string {
  const { tags, moves } = saved.record;
  const players = ['White', 'Black', 'Attackers', 'Defenders'].flatMap((tag) => tags[tag] ?? []);
  const game = joined(language, gameIn(language, rulesetOf(saved)?.name), players.join(' – '));
  return joined(language, say('turns', { game, count: moves.length }), outcomeOf(saved, language));
}

export function detailsOf(saved: SavedGame, language: Language): string {
  const { record, friend, level = 0, isRated, wasHelped, endedAt, savedAt } = saved;
  const own = ownSide(saved);
  const date = dateIn(language, endedAt ?? savedAt);
  if (!own) return date;
  const side = sideIn(language, sideName(own, saved));
  const isLeftOut = record.result && !friend && !isRated;
  return joined(
    language,
    say(friend ? 'sideAgainstFriend' : 'sideAgainstLevel', { side, level }),
    isLeftOut ? say('notCounted') : wasHelped && say('withHelp'),
    date,
  );
}
