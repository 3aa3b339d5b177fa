// What a page's address asks of its board.
import type { BoardGame } from 'boardlore';
import type { GameSpec } from 'boardlore/engine';

const parameter = (name: string): string | null => new URLSearchParams(location.search).get(name);

/** The game that the address names, known or not: the board says what is wrong with it. */
export function requestedGame(): string {
  return parameter('game') || 'xonin-shatar';
}

/** House rules from `?rules=`, as JSON. Text that is not JSON goes to the board as a rule string. */
export function requestedRules(): GameSpec | undefined {
  const text = parameter('rules') || undefined;
  try {
    return text && (JSON.parse(text) as GameSpec);
  } catch {
    return text;
  }
}

/** The id for a page's game picker, which need not wait for the board to load. None for house rules. */
export function pickedGame({ currentGame, ruleset }: BoardGame): string | undefined {
  return currentGame ? currentGame.info?.id : ruleset ? undefined : requestedGame();
}

/** The query that names a game, for the Play, Study and Embed pages. */
export function queryFor(game: GameSpec): string {
  return typeof game === 'string'
    ? `?game=${encodeURIComponent(game)}`
    : `?rules=${encodeURIComponent(JSON.stringify(game))}`;
}

/** Opens the game that `?saved=` names. The board remembers it from then on, so it leaves the address. */
export async function openRequestedSave(board: BoardGame, resume: boolean): Promise<void> {
  const id = parameter('saved');
  if (!id) return;
  const address = new URL(location.href);
  address.searchParams.delete('saved');
  history.replaceState(history.state, '', address);
  await board.openSaved(id, { resume });
}
