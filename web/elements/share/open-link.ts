// Opens the game in the page's address on the board that suits it.
import { BoardloreError, explain } from '../../games/errors.js';
import { say } from '../../locales/en/share.js';
import { parseRecord } from '../../records/parse.js';
import type { GameRecord } from '../../records/record.js';
import type { Board } from '../extension.js';
import type { OpenGame } from '../session/open-game.js';
import type { Switching } from '../session/view.js';
import { gameKey } from '../store/format.js';
import { LINK_START, addressHolder } from './address.js';
import { receive } from './receive.js';

export type LinkBoard = Board<Switching | 'hold'>;

/** For a board that shows a linked game: its own game, and how to stop watching the address. */
const visits = new WeakMap<LinkBoard, { readonly own: OpenGame | undefined; end(): void }>();

/** Returns the board that took it, if any is fit to. `isPasted` is for a link that is not in the address. */
export async function openLink(
  link: string,
  boards: readonly LinkBoard[],
  isPasted = false,
): Promise<LinkBoard | undefined> {
  let record: GameRecord | undefined;
  let problem: unknown;
  try {
    record = await parseRecord(link);
  } catch (error) {
    problem = error;
  }
  const [board] = boards
    .filter((each) => isPasted || fitness(each, record) > 0)
    .sort((a, b) => fitness(b, record) - fitness(a, record));
  if (!board) return undefined;
  const { session, notices, host } = board;
  notices.clear('link');
  if (record) {
    const sent = record;
    await session.inTurn(() => {
      const own = visits.get(board)?.own ?? session.shown;
      visits.get(board)?.end();
      return receive(
        session,
        sent,
        !isPasted,
        (game) => isPasted || watchAddress(board, game, own, link),
      );
    });
  } else {
    const message = say('failed', { reason: explain(problem) });
    notices.fail('link', new BoardloreError('invalid-record', message, { cause: problem }));
  }
  session.hold('link', false);
  await host.updateComplete;
  const { top, bottom } = host.getBoundingClientRect();
  if (top > innerHeight / 3 || bottom < innerHeight / 3) host.scrollIntoView();
  return board;
}

/** A board on which one can move is best. One without `records` takes only its own game. */
function fitness({ host, session }: LinkBoard, record: GameRecord | undefined): number {
  const own = session.match?.timeline.record.game;
  const isOwnGame = record && own && gameKey(record.game) === gameKey(own);
  if (session.shows('records')) return (host.readonly ? 1 : 8) + Number(Boolean(isOwnGame));
  return !host.readonly && (isOwnGame || !record) ? 4 : 0;
}

/** The link stays in the address while its game is on show, so that a reload and Back do as expected. */
function watchAddress(
  board: LinkBoard,
  shown: OpenGame,
  own: OpenGame | undefined,
  link: string,
): void {
  const { session, notices } = board;
  const holder = addressHolder();
  const { location, history } = holder;
  visits.get(board)?.end();
  const leave = (): void => {
    if (location.hash.startsWith(LINK_START)) return;
    end();
    if (own) session.replace(own, 'restored');
  };
  const stopListening = session.events.on((event) => {
    if (event.type === 'move') notices.clear('link');
    if (event.type !== 'show' || event.cause === 'updated' || session.shown === shown) return;
    end();
    if (location.hash === link)
      history.replaceState(history.state, '', location.href.split('#')[0]);
  });
  const end = (): void => {
    stopListening();
    holder.removeEventListener('hashchange', leave);
    notices.clear('link');
    visits.delete(board);
  };
  holder.addEventListener('hashchange', leave);
  visits.set(board, { own, end });
}
