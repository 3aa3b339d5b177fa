// Tafl records in which the defenders move first. Many Tablut players begin so, whatever the rules say.
import type { Game } from '../engine/rules/game.js';
import { formatLayout } from '../games/board.js';
import { games } from '../games/catalogue.js';
import { say } from '../locales/en/records.js';
import type { Message } from '../locales/message.js';
import type { Draft } from './draft.js';

/** Whether a record that gives no position begins with a move of the defenders from `start`. */
export function defendersBegin({ position, root }: Draft, { ruleset, pieces }: Game): boolean {
  const [from = ''] = root.children[0]?.word.split('-') ?? [];
  return position === undefined && ruleset.family === 'tafl' && pieces.get(from)?.player === 'p2';
}

/** The game's start with the defenders to move, where its rules have the attackers begin. */
export function turnedStart(draft: Draft, start: Game): string | undefined {
  if (start.turn === 'p2' || !defendersBegin(draft, start)) return undefined;
  return `${formatLayout(start.ruleset, start.pieces)} p2`;
}

/** It names any game of the catalogue that the writer may have meant instead. */
export function turnedStartNote({ ruleset, pieces }: Game): Message {
  const layout = formatLayout(ruleset, pieces);
  const other = games.find(
    ({ ruleset: rules }) => 'first' in rules && rules.first === 'p2' && rules.start === layout,
  );
  return say(other ? 'defendersFirstOr' : 'defendersFirst', {
    name: ruleset.name,
    other: other?.id ?? '',
  });
}
