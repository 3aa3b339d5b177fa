import type { CSSResult, ReactiveController } from 'lit';
import { onDemand } from '../support/download.js';
import type { Art, Marks } from '../drawing/scene.js';
import { isExhibit } from './exhibit/wanted.js';
import { wantsExplorer } from './explorer/wanted.js';
import type { Extension, Slot, WholeBoard } from './extension.js';
import { nearestLang } from './language/nearest.js';
import { STUDY_PARTS } from './session/settings.js';
import { applyStyles } from './styles.js';

interface Source {
  readonly isWanted: (board: WholeBoard) => boolean;
  readonly load: () => Promise<{ create(board: WholeBoard): Extension | Extension[] }>;
  /** Play is none the worse without it, so a failure is not worth the visitor's attention. */
  readonly isMinor?: boolean;
  /** It changes how all of the board looks, so a new board stays out of sight for a moment while it comes. */
  readonly isLook?: boolean;
}

const SOURCES: readonly Source[] = [
  {
    isWanted: ({ host }) => !/^(en\b|$)/i.test(nearestLang(host)),
    load: onDemand('language', () => import('./language/language.js')),
    isMinor: true,
    isLook: true,
  },
  {
    isWanted: isExhibit,
    load: onDemand('exhibit', () => import('./exhibit/exhibit.js')),
    isLook: true,
  },
  {
    isWanted: ({ host }) => Boolean(host.lesson || host.puzzle),
    load: onDemand('learn', () => import('./learn/learn.js')),
    isLook: true,
  },
  {
    isWanted: ({ hintLine }) => hintLine !== undefined,
    load: onDemand('hints', () => import('./learn/hint-reason.js')),
    isMinor: true,
  },
  {
    isWanted: ({ session }) => session.match?.sheet.details.friend !== undefined,
    load: onDemand('friend', () => import('./share/friend-panel.js')),
  },
  {
    isWanted: ({ session }) => STUDY_PARTS.some((part) => session.shows(part)),
    load: onDemand('study', () => import('./study/study.js')),
  },
  {
    isWanted: wantsExplorer,
    load: onDemand('explorer', () => import('./explorer/explorer.js')),
  },
  {
    isWanted: ({ session }) => session.ending !== undefined,
    load: onDemand('ending', () => import('./ending/ending.js')),
    isMinor: true,
  },
  {
    isWanted: ({ host }) => host.sound,
    load: onDemand('sound', () => import('./sound/sound.js')),
    isMinor: true,
  },
];

/** Fetches each extension when it is first wanted, and again after a failure. */
export class Extensions implements ReactiveController {
  /** Whether a new board is waiting for its look. */
  isVeiled = true;
  readonly #board: WholeBoard;
  #langObserver: MutationObserver | undefined;
  readonly #loaded = new Map<Source, Extension[]>();
  readonly #loading = new Map<Source, Promise<void>>();
  readonly #failed = new Set<Source>();

  constructor(board: WholeBoard) {
    this.#board = board;
    board.session.events.on(({ type }) => type === 'edit' && this.#retry());
    board.host.addController(this);
  }

  get all(): Extension[] {
    return SOURCES.flatMap((source) => this.#loaded.get(source) ?? []);
  }

  get art(): Art | undefined {
    return this.all.find(({ art }) => art)?.art;
  }

  get marks(): Marks {
    const all = this.all.flatMap(({ marks }) => marks ?? []);
    return {
      arrows: all.flatMap(({ arrows }) => arrows ?? []),
      values: all.find(({ values }) => values)?.values,
    };
  }

  get loading(): Promise<unknown> | undefined {
    const jobs = [...this.#loading.values(), ...this.all.flatMap(({ loading }) => loading ?? [])];
    return jobs.length ? Promise.all(jobs) : undefined;
  }

  render(slot: Slot): unknown[] {
    return SOURCES.map((source) => this.#loaded.get(source)?.map((each) => each.render?.(slot)));
  }

  applyStyles(): void {
    const { constructor, shadowRoot } = this.#board.host;
    const own = (constructor as unknown as { elementStyles: CSSResult[] }).elementStyles;
    if (shadowRoot)
      applyStyles(shadowRoot, [...own, ...this.all.flatMap(({ styles }) => styles ?? [])]);
  }

  hostConnected(): void {
    const { host } = this.#board;
    addEventListener('online', this.#retry);
    this.#langObserver = new MutationObserver(() => host.requestUpdate());
    for (const root of [host.ownerDocument, host.getRootNode()])
      this.#langObserver.observe(root, { subtree: true, attributeFilter: ['lang'] });
  }

  hostDisconnected(): void {
    removeEventListener('online', this.#retry);
    this.#langObserver?.disconnect();
  }

  hostUpdate(): void {
    for (const source of SOURCES) {
      const isKnown =
        this.#loaded.has(source) || this.#loading.has(source) || this.#failed.has(source);
      if (!isKnown && source.isWanted(this.#board)) this.#loading.set(source, this.#load(source));
    }
    this.isVeiled &&= SOURCES.some((source) => source.isLook && this.#loading.has(source));
  }

  readonly #retry = (): void => {
    if (this.#failed.size) this.#board.host.requestUpdate();
    this.#failed.clear();
    for (const extension of this.all) extension.retry?.();
  };

  async #load(source: Source): Promise<void> {
    const { host, notices } = this.#board;
    try {
      const extensions = [(await source.load()).create(this.#board)].flat();
      this.#loaded.set(source, extensions);
      this.applyStyles();
      for (const extension of extensions) host.addController(extension);
      if (!this.#failed.size) notices.clear('download');
      // Its first update starts what it has to fetch, such as pictures, and the veil waits for that too.
      host.requestUpdate();
      await host.updateComplete;
      await Promise.all(extensions.map(({ loading }) => loading));
    } catch (error) {
      this.#failed.add(source);
      if (!source.isMinor) notices.fail('download', error, this.#retry);
    }
    this.#loading.delete(source);
    host.requestUpdate();
  }
}
