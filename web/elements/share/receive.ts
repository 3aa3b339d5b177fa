// A game that has come by link, without a DOM. It opens beside the visitor's own, never in its place.
import { opponent } from '../../games/ruleset.js';
import { say } from '../../locales/en/share.js';
import type { GameRecord } from '../../records/record.js';
import { GAME_TAG } from '../play/opponent.js';
import { adopt } from '../play/sync.js';
import { timelineOf } from '../play/timeline.js';
import type { Notice } from '../session/notices.js';
import { OpenGame } from '../session/open-game.js';
import type { SessionWith, Switching } from '../session/view.js';
import { fingerprint, startKey } from '../store/format.js';
import { newId, recordId } from '../store/game-store.js';
import { compare, gameNameOf, senderOf } from './correspondence.js';

/** A guest is not remembered as the board's own game. `onShow` is told of each game that this puts on the board, at once or when an offer is taken. */
export async function receive(
  session: SessionWith<Switching>,
  record: GameRecord,
  isGuest: boolean,
  onShow?: (game: OpenGame) => unknown,
): Promise<void> {
  const { notices } = session;
  const name = gameNameOf(record);
  const id = name ?? recordId(record);
  const letter = await timelineOf(record);
  letter.goToEnd();
  const show = (game: OpenGame, notice?: Notice): void => {
    game.isGuest = isGuest;
    onShow?.(game);
    session.replace(game, 'opened', name ? undefined : say('opened'));
    notices.clear('link');
    if (notice) notices.show('link', notice);
  };
  // Without a store, the game on the board is all that is known.
  const shown =
    name && session.match?.timeline.record.tags[GAME_TAG] === name ? session.shown : undefined;
  const known = (await session.find(id, !name)) ?? shown;
  const friend = known?.match.sheet.details.friend;
  const asSent = (wantedId: string): OpenGame => {
    const details = { friend: name ? (friend ?? senderOf(letter)) : undefined };
    return new OpenGame({ timeline: letter, details }, { isPaused: !name }, wantedId);
  };

  if (!name) {
    if (!known || fingerprint(known.match.timeline.record) === fingerprint(record))
      return show(known ?? asSent(id));
    const offer = { label: say('showOriginal'), run: () => show(asSent(newId())) };
    return show(known, { message: say('editedSince'), offer });
  }
  if (!known || !friend) {
    const game = asSent(known ? newId() : id);
    // One's own link is unknown here too, if it was made in a frame on another site.
    const run = (): void => {
      game.match.live?.seatFriend(opponent(senderOf(letter)));
      show(game, { message: say('ownLink') });
    };
    return show(
      game,
      record.result
        ? undefined
        : { message: say('newHere'), offer: { label: say('iSentIt'), run } },
    );
  }

  const { match } = known;
  match.browse((cursor) => cursor.goToTurn(Infinity));
  const { kind, ...parameters } = compare(match.timeline, letter, friend);
  const own = match.timeline.record.moves;
  if (kind === 'next')
    adopt(match, own.length > record.moves.length ? own : record.moves, record.result);
  else if (match.sheet.kind === 'live') match.browse((cursor) => cursor.goTo(match.sheet.head));
  if (kind === 'next' || kind === 'same') return show(known);
  // A finished game stays as it is, and the link's version becomes a game of its own.
  const canAdopt = (): boolean =>
    match.sheet.kind === 'live' && startKey(match.timeline.record) === startKey(record);
  const run = (): void =>
    canAdopt()
      ? (notices.clear('link'), adopt(match, record.moves, record.result))
      : show(asSent(newId()));
  const offer = kind === 'stale' || kind === 'ownLink' ? undefined : { label: say('accept'), run };
  show(known, { message: say(kind, parameters), offer });
}
