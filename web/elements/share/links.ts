// Takes a shared game from the page's address to the one board that suits it best.
import { onDemand } from '../../support/download.js';
import { LINK_START, addressHolder } from './address.js';
import type { LinkBoard } from './open-link.js';

export const getOpener = onDemand('links', () => import('./open-link.js'));
const boards = new Set<LinkBoard>();
/** The link in the address, once a board has it or is about to. */
let taken: { readonly link: string; readonly board: Promise<LinkBoard | undefined> } | undefined;

export function whenLinkTaken(): Promise<unknown> | undefined {
  return taken?.board;
}

export function awaitLink(board: LinkBoard): void {
  boards.add(board);
  addressHolder().addEventListener('hashchange', offerLink);
  if (!addressHolder().location.hash.startsWith(LINK_START)) return;
  // A new board shows no game of its own until it is known whether the link is for it.
  board.session.hold('link', !board.session.match && !board.host.readonly);
  void offerLink().then(() => board.session.hold('link', false));
}

export function stopAwaitingLink(board: LinkBoard): void {
  boards.delete(board);
}

async function offerLink(): Promise<unknown> {
  const { location } = addressHolder();
  const link = location.hash;
  if (!link.startsWith(LINK_START)) return (taken = undefined);
  const known = taken;
  if (known?.link === link) {
    // A board that comes late gets it only if no other has.
    const owner = await known.board;
    if (taken !== known || location.hash !== link || (owner && boards.has(owner)))
      return taken?.board;
  }
  taken = { link, board: open(link) };
  return taken.board;
}

async function open(link: string): Promise<LinkBoard | undefined> {
  try {
    const { openLink } = await getOpener();
    await Promise.all([...boards].map(({ session }) => session.settled()));
    return addressHolder().location.hash === link ? await openLink(link, [...boards]) : undefined;
  } catch (error) {
    const [board] = boards;
    board?.notices.fail('link', error, offerLink);
    return undefined;
  }
}
