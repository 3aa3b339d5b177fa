import type { Piece } from '../../games/points.js';
import type { Layout } from '../../drawing/layout.js';

export interface Sprite {
  readonly id: number;
  readonly piece: Piece;
  readonly point: string;
  /** Whether it has just been put on the board, or taken off. */
  readonly state: 'still' | 'new' | 'gone';
}

/** Gives pieces an identity from one position to the next, so that their nodes can be animated. */
export class PieceTracker {
  #sprites: Sprite[] | undefined;
  #nextId = 0;

  update(pieces: ReadonlyMap<string, Piece>, layout: Layout): readonly Sprite[] {
    const before = this.#sprites;
    const present = before?.filter((sprite) => sprite.state !== 'gone') ?? [];
    const stayed = present.filter(({ point, piece }) => pieces.get(point) === piece);
    if (before && stayed.length === present.length && stayed.length === pieces.size) return before;

    const left = new Set(present.filter((sprite) => !stayed.includes(sprite)));
    const arrived = [...pieces].filter(
      ([point]) => !stayed.some((sprite) => sprite.point === point),
    );
    const moved = arrived.map(([point, piece]): Sprite => {
      const distance = (sprite: Sprite): number =>
        Math.hypot(
          layout.at(sprite.point).x - layout.at(point).x,
          layout.at(sprite.point).y - layout.at(point).y,
        );
      const [origin] = [...left]
        .filter((sprite) => sprite.piece === piece)
        .sort((a, b) => distance(a) - distance(b));
      if (!origin) return { id: this.#nextId++, piece, point, state: before ? 'new' : 'still' };
      left.delete(origin);
      return { ...origin, point };
    });
    const gone = [...left].map((sprite): Sprite => ({ ...sprite, state: 'gone' }));
    // In a fixed order no node moves in the DOM, which would cut its transition short.
    return (this.#sprites = [...stayed, ...moved, ...gone].sort((a, b) => a.id - b.id));
  }
}
