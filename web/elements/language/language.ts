// Puts a board into the language of its page. It loads only where that is not English.
import { onDemand } from '../../support/download.js';
import { ENGLISH, type Language } from '../../locales/message.js';
import { PACKS, primaryTag } from '../../locales/packs.js';
import type { Board, Extension, Voice } from '../extension.js';
import { nearestLang } from './nearest.js';

const loaders = new Map([...PACKS].map(([code, { load }]) => [code, onDemand(code, load)]));

class PageLanguage implements Extension {
  loading: Promise<void> | undefined;
  readonly #board: Board & Voice;
  /** The code of the language that was last asked for. */
  #wanted: string | undefined;

  constructor(board: Board & Voice) {
    this.#board = board;
  }

  hostUpdate(): void {
    const code = this.#code();
    if (code === this.#wanted) return;
    this.#wanted = code;
    const loading: Promise<void> = languageOf(code).then((language) => {
      if (this.loading !== loading) return;
      this.loading = undefined;
      this.#board.speakIn(language ?? ENGLISH);
    });
    this.loading = loading;
  }

  /** Screen readers and hyphenation need the language that is really shown. */
  hostUpdated(): void {
    const { host, language } = this.#board;
    const frame = host.renderRoot.querySelector('.frame');
    const { code } = language;
    if (frame?.getAttribute('lang') !== code) frame?.setAttribute('lang', code);
  }

  retry(): void {
    if (this.loading || this.#board.language.code === this.#wanted) return;
    this.#wanted = undefined;
    this.#board.host.requestUpdate();
  }

  /** Without a pack, the page's language counts only if its author has given `strings` in it. */
  #code(): string {
    const { host } = this.#board;
    const code = primaryTag(nearestLang(host));
    const isOwn = host.strings && code !== 'en' && /^[a-z]{2,3}$/.test(code);
    return PACKS.has(code) || isOwn ? code : ENGLISH.code;
  }
}

/** `undefined` if its pack does not come. The visitor can play on in English, so is not told. */
async function languageOf(code: string): Promise<Language | undefined> {
  try {
    return { code, templates: (await loaders.get(code)?.())?.default ?? {} };
  } catch {
    return undefined;
  }
}

export function create(board: Board & Voice): Extension {
  return new PageLanguage(board);
}
