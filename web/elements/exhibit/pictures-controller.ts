import { css } from 'lit';
import { checkOption } from '../../games/checks.js';
import { BoardloreError, quote } from '../../games/errors.js';
import { say } from '../../locales/en/exhibit.js';
import { within } from '../../support/queue.js';
import { Layout } from '../../drawing/layout.js';
import type { Art } from '../../drawing/scene.js';
import type { Board, Extension } from '../extension.js';
import { watch } from '../host.js';
import { checked } from './checked.js';
import { type Picture, groundOn, parseAlignment } from './photograph.js';

const PROPERTIES = {
  board: 'imageBoard',
  p1: 'imageP1',
  p2: 'imageP2',
  king: 'imageKing',
} as const;
/** `ready` waits this long for a picture. One that comes later is still shown. */
const PATIENCE_MS = 5000;

const pictureStyles = css`
  .halo,
  .traced {
    fill: none;
    stroke: #fff;
    stroke-width: 8;
    opacity: 0.55;
  }
  .traced {
    stroke: var(--boardlore-line, #21160c);
    stroke-width: 3.5;
    opacity: 0.9;
  }
  .board .coordinates.haloed text {
    fill: #fff;
    stroke: #000;
    stroke-width: 5;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  /* A mark's colour alone could be that of the picture. */
  .pictured :is(.last, .selected, .row, .captured, .removable, .exit, .escape, .stroke) {
    filter: drop-shadow(0 0 2px #fff) drop-shadow(0 0 2px #000);
    opacity: 0.9;
  }
`;

/** Loads the author's pictures. Ours stay for any that is missing, late or broken. */
export class PicturesController implements Extension {
  readonly styles = pictureStyles;
  art: Art | undefined;
  readonly #board: Board;
  readonly #alignmentChanged: () => boolean;
  readonly #asked = new Map<string, { readonly url: unknown; picture?: Picture }>();
  readonly #loads = new Set<Promise<unknown>>();
  /** The points that `art` was made for. `undefined` has it made again, after a picture has changed. */
  #points: unknown;

  constructor(board: Board) {
    this.#board = board;
    this.#alignmentChanged = watch(board.host, ['imagePoints', 'noLines']);
  }

  get loading(): Promise<unknown> | undefined {
    return this.#loads.size ? Promise.all(this.#loads) : undefined;
  }

  hostUpdate(): void {
    const { host, session } = this.#board;
    for (const [kind, property] of Object.entries(PROPERTIES))
      if ((host[property] || undefined) !== this.#asked.get(kind)?.url)
        this.#ask(kind, host[property] || undefined);
    const { game } = session.match ?? {};
    const points = game && JSON.stringify(game.points);
    if (!game || (!this.#alignmentChanged() && points === this.#points)) return;
    this.#points = points;
    const [board, p1, p2, king] = Object.keys(PROPERTIES).map(
      (kind) => this.#asked.get(kind)?.picture,
    );
    const ground = checked(this.#board, 'image-points', () => {
      // The picture is of the attributes' board, which an opened record may not share.
      const own = session.origin?.opening.points ?? [];
      if (!board || JSON.stringify(own) !== points) return undefined;
      const alignment = parseAlignment(
        host.imagePoints ?? '',
        own.map(({ name }) => name),
      );
      return groundOn(board, alignment, Layout.of(own, false), !host.noLines);
    });
    this.art = (ground ?? p1 ?? p2 ?? king) && {
      ground,
      pieces: { p1: p1?.url, p2: p2?.url, king: king?.url },
    };
  }

  #ask(kind: string, url: unknown): void {
    const { host, notices } = this.#board;
    const field = `image-${kind}`;
    const entry: { readonly url: unknown; picture?: Picture } = { url };
    this.#asked.set(kind, entry);
    this.#points = undefined;
    notices.clear(field);
    if (!url) return;
    const load = async (): Promise<void> => {
      const image = Object.assign(new Image(), { src: checkOption.text(field, url) });
      await new Promise((resolve, reject) =>
        Object.assign(image, { onload: resolve, onerror: reject }),
      );
      entry.picture = { url: image.src, aspect: image.naturalWidth / image.naturalHeight || 1 };
      this.#points = undefined;
      host.requestUpdate();
    };
    const fail = (): void => {
      const error = new BoardloreError(
        'download-failed',
        say('noPicture', { field, url: quote(url) }),
        { field },
      );
      if (this.#asked.get(kind) === entry) notices.fail(field, error);
    };
    const loading: Promise<unknown> = within(load().catch(fail), PATIENCE_MS).then(() =>
      this.#loads.delete(loading),
    );
    this.#loads.add(loading);
  }
}
