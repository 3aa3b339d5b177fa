// A game with a friend travels as links, each of which holds all of it so far.
import { type Player, opponent } from '../../games/ruleset.js';
import { type GameRecord, recordOf } from '../../records/record.js';
import { GAME_TAG } from '../play/opponent.js';
import { type Cursor, sharedTurns } from '../play/timeline.js';
import { startKey } from '../store/format.js';

export function gameNameOf({ tags }: GameRecord): string | undefined {
  return /^\w{1,40}$/.exec(tags[GAME_TAG] ?? '')?.[0];
}

export type Comparison =
  /** The link adds the friend's move or resignation, or nothing that is not known. */
  | { readonly kind: 'next' | 'same' }
  | { readonly kind: 'stale' | 'ownLink' | 'movedForYou' | 'otherEnding' }
  | { readonly kind: 'changed'; readonly turn: number };

/** The main line alone: comments and moves that were taken back are the sender's own. */
export function letterOf({ game, record }: Cursor): GameRecord {
  const letter = recordOf(game);
  letter.result = record.result;
  letter.tags[GAME_TAG] = record.tags[GAME_TAG] ?? '';
  return letter;
}

/** The sender's side, for someone who sees the game for the first time. `link` stands at its end. */
export function senderOf({ game, record: { result } }: Cursor): Player {
  return result?.reason === 'resignation' && result.winner
    ? opponent(result.winner)
    : opponent(game.turn);
}

/** Both stand at the end of their main lines. */
export function compare(own: Cursor, link: Cursor, friend: Player): Comparison {
  const [known, sent] = [own.game.turns, link.game.turns];
  const shared = Math.min(known.length, sent.length);
  const agreed = sharedTurns(own.game.moves, link.game.moves);
  if (startKey(own.record) !== startKey(link.record)) return { kind: 'changed', turn: 1 };
  if (agreed < shared) return { kind: 'changed', turn: agreed + 1 };

  const added = sent.slice(shared);
  if (added.some(({ player, to }) => player !== friend && to)) return { kind: 'movedForYou' };
  const declared = link.game.result ? null : link.record.result;
  const { result } = own.record;
  if (declared && result && declared.winner === result.winner) return { kind: 'same' };
  const isResignation = declared?.reason === 'resignation' && declared.winner !== friend;
  if (result ? declared || added.length : declared && !isResignation)
    return { kind: 'otherEnding' };
  if (added.length || declared) return { kind: 'next' };
  if (known.slice(shared).some(({ player, to }) => player === friend && to))
    return { kind: 'stale' };
  return { kind: link.game.turn === friend && !result ? 'ownLink' : 'same' };
}
