import type { LitElement } from 'lit';
import type { Attributes } from './session/settings.js';

/** The element as its parts see it. `board-game.ts` explains each property. */
export interface Host extends LitElement, Attributes {
  readonly marks: string | undefined;
  readonly imageBoard: string | undefined;
  readonly imageP1: string | undefined;
  readonly imageP2: string | undefined;
  readonly imageKing: string | undefined;
  readonly imagePoints: string | undefined;
  readonly noLines: boolean;
  readonly history: string | undefined;
  readonly pieceNames: string | undefined;
  readonly autoplay: unknown;
  readonly idleReset: number | undefined;
  readonly fill: boolean;
  readonly theme: string | undefined;
  readonly shareUrl: string | undefined;
  readonly tables: string | undefined;
  readonly sound: boolean;
  readonly strings: unknown;
}

/** The `storage-key`, with the page's path filled in. */
export function storageKeyOf({ storageKey }: Host): string | undefined {
  return storageKey?.replace('{page}', () => location.pathname) || undefined;
}

/** Gives the function that says whether any of these properties has changed since it last asked. */
export function watch(host: Host, names: readonly (keyof Host)[]): () => boolean {
  let known: unknown[] | undefined;
  return () => {
    const before = known;
    known = names.map((name) => host[name]);
    return known.some((value, index) => !before || !Object.is(value, before[index]));
  };
}
