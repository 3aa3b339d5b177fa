import type { ReactiveController } from 'lit';
import { onDemand } from '../../support/download.js';
import { say } from '../../locales/en/strings.js';
import type { BoardContext } from '../context.js';

const getOpener = onDemand('links', () => import('../share/open-link.js'));
const boards = new Set<BoardContext>();
/** The link in the address, once a board has it or is about to. */
let taken: { readonly link: string; readonly board: Promise<BoardContext | undefined> } | undefined;

/** Takes a shared game from the page's address to the one board that suits it best. */
export class LinkController implements ReactiveController {
  readonly #board: BoardContext;

  constructor(board: BoardContext) {
    this.#board = board;
    board.host.addController(this);
  }

  get loading(): Promise<unknown> | undefined {
    return taken?.board;
  }

  hostConnected(): void {
    boards.add(this.#board);
    addEventListener('hashchange', offerLink);
    void offerLink();
  }

  hostDisconnected(): void {
    boards.delete(this.#board);
  }
}

async function offerLink(): Promise<void> {
  const link = location.hash;
  if (!link.startsWith('#boardlore=')) return void (taken = undefined);
  const known = taken;
  if (known?.link === link) {
    // A board that comes late gets it only if no other has.
    const owner = await known.board;
    if (taken !== known || location.hash !== link || (owner && boards.has(owner))) return;
  }
  taken = { link, board: open(link) };
}

async function open(link: string): Promise<BoardContext | undefined> {
  try {
    const { openLink } = await getOpener();
    await Promise.all([...boards].map(({ loader }) => loader.settled()));
    return location.hash === link ? await openLink(link, [...boards]) : undefined;
  } catch (error) {
    const [board] = boards;
    const run = (): unknown => {
      board?.notices.clear('link');
      return offerLink();
    };
    board?.notices.fail('link', error, { label: say('tryAgain'), run });
    return undefined;
  }
}
