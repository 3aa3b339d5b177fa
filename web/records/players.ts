// Who played, by the tags that different programs use.
import { lookOf } from '../games/look.js';
import { PLAYERS, type Player, type Ruleset } from '../games/ruleset.js';
import { type Side, sideNamed } from './sides.js';

export function playerOf(side: Side, ruleset: Ruleset): Player {
  return PLAYERS.find((player) => side === lookOf(ruleset).tones[player]) ?? (side as Player);
}

/** From tags such as `White`, `Attackers` or `black_player`. */
export function namesOf(
  tags: Readonly<Record<string, string>>,
  ruleset: Ruleset,
): Partial<Record<Player, string>> {
  const names: Partial<Record<Player, string>> = {};
  for (const [tag, name] of Object.entries(tags)) {
    const side = sideNamed(tag.replaceAll('_', ' ').replace(/ ?(?:player|name)$/i, ''));
    if (side && !/^[?\s-]*$/.test(name)) names[playerOf(side, ruleset)] ??= name;
  }
  return names;
}
