// The design is kept with the page's place in the history, so Back and a reload bring all of it back.
// The latest is also kept for the next visit.
import { queryFor } from '../address.js';
import { type Design, PARTS_OF, newDesign } from './design.js';
import { FILES } from './snippet.js';

interface Kept {
  /** Tells this place in the history from others. */
  readonly visit?: number;
  readonly version?: number;
  readonly design?: Design | undefined;
}

/** Browsers limit how often the history may be written. */
const SAVING_MS = 400;
const VERSION = 1;
/** A reload can miss what was last written to the history, so every change also goes here at once. */
const PARTING_KEY = 'boardlore-embed';

function parting(storage: () => Storage): Kept | null {
  try {
    return JSON.parse(storage().getItem(PARTING_KEY) ?? 'null') as Kept | null;
  } catch {
    return null;
  }
}

/** Takes the fields that are of the right kind. A design of another version is ignored. */
export function readDesign(kept: Kept | null): Design | undefined {
  const stored: Record<string, unknown> = Object(kept?.design);
  if (kept?.version !== VERSION || !stored['game']) return undefined;
  const usual: Record<string, unknown> = newDesign('', '');
  const isSound = ([name, value]: [string, unknown]): boolean =>
    value !== null &&
    (name === 'game' ||
      name === 'file' ||
      (typeof value === typeof usual[name] && Array.isArray(value) === Array.isArray(usual[name])));
  const design = {
    ...usual,
    ...Object.fromEntries(Object.entries(stored).filter(isSound)),
  } as Design;
  return design.kind in PARTS_OF && design.delivery in FILES ? design : undefined;
}

export class Memory {
  isFromEarlierVisit = false;
  readonly #visit: number;
  #design: Design | undefined;
  /** Since it was last kept for the next visit. */
  #isChanged = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    const [kept, last] = [history.state as Kept | null, parting(() => sessionStorage)];
    this.#visit = kept?.visit ?? Math.random();
    const [navigation] = performance.getEntriesByType('navigation');
    const isReload = (navigation as PerformanceNavigationTiming | undefined)?.type === 'reload';
    this.#design =
      (isReload || last?.visit === this.#visit ? last : undefined)?.design ?? kept?.design;
    if (!this.#design) {
      this.#design = readDesign(parting(() => localStorage));
      this.isFromEarlierVisit = this.#design !== undefined;
    }
    this.#save();
    this.#part();
    addEventListener('beforeunload', (event) => {
      this.#save();
      if (this.#isChanged) event.preventDefault();
    });
    addEventListener('pageshow', () => this.#part());
  }

  get design(): Design | undefined {
    return this.#design;
  }

  /** `isWork` says that the author has changed it, and not only opened the page. */
  keep(design: Design, isWork: boolean): void {
    if (design === this.#design) return;
    this.#isChanged ||= isWork;
    this.#design = design;
    this.#part();
    this.#timer ??= setTimeout(() => this.#save(), SAVING_MS);
  }

  get #kept(): Kept {
    return { version: VERSION, visit: this.#visit, design: this.#design };
  }

  #save(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    history.replaceState(this.#kept, '', this.#design && queryFor(this.#design.game));
    try {
      if (this.#isChanged) localStorage.setItem(PARTING_KEY, JSON.stringify(this.#kept));
      this.#isChanged = false;
    } catch {
      // The design stays marked as changed, so the browser asks before the tab is closed.
    }
  }

  #part(): void {
    try {
      sessionStorage.removeItem(PARTING_KEY);
      sessionStorage.setItem(PARTING_KEY, JSON.stringify(this.#kept));
    } catch {
      // Without session storage, a reload uses what was last written to the history.
    }
  }
}
