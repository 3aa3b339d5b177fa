// "Solve this game on this device": what it takes, its progress, and the way to delete the result.
import {
  BoardloreError,
  type DeviceStatus,
  type DeviceTables,
  type GameSpec,
  deviceTables,
  loadGame,
} from 'boardlore/engine';
import { type TemplateResult, html, nothing, render } from 'lit';
import { say, type table } from '../locales/en/device.js';
import { say as sayOfTables } from '../locales/en/tables.js';
import { type Message, type Parameters, formatMessage } from '../locales/message.js';
import { singly } from './double-click.js';
import { inLanguage, translated } from './phrase.js';
import { keepOffline } from './updates.js';

/** Set only as a page is left, so a solve that has crashed its tab does not start again by itself. */
const RESUME_KEY = 'boardlore-resume-solving';
const OTHER_TAB_POLL_MS = 2000;

const TITLES = {
  unsolved: 'offer',
  begun: 'unfinished',
  running: 'running',
  solved: 'solved',
} as const;

const panels = new Map<string, DevicePanel>();

/** The panel of `game`, which is empty if it needs no tables, after those that are still solving. */
export function devicePanels(game: GameSpec | undefined): HTMLElement[] {
  const key = JSON.stringify(game);
  if (game && !panels.has(key)) panels.set(key, new DevicePanel(game, `${RESUME_KEY} ${key}`));
  return [...panels].flatMap(([own, panel]) => (own === key || panel.isSolving ? panel.root : []));
}

class DevicePanel {
  readonly root = document.createElement('div');
  readonly #resumeKey: string;
  #name = '';
  #id: string | undefined;
  #tables: DeviceTables | null = null;
  #status: DeviceStatus | undefined;
  #work: AbortController | undefined;
  #progress: { done: number; secondsLeft: number } | undefined;
  #failure: Message | string | undefined;
  #isDeleting = false;
  #poll: ReturnType<typeof setTimeout> | undefined;

  constructor(spec: GameSpec, resumeKey: string) {
    this.#resumeKey = resumeKey;
    addEventListener('pagehide', () => this.isSolving && session()?.setItem(resumeKey, 'yes'));
    document.addEventListener('visibilitychange', () => void this.#refresh());
    // The board says what is wrong with a game, and without its code there is no offer to make.
    this.#open(spec).catch(() => undefined);
  }

  get isSolving(): boolean {
    return this.#work !== undefined;
  }

  async #open(spec: GameSpec): Promise<void> {
    const game = await loadGame(spec);
    this.#name = game.ruleset.name;
    this.#id = game.info?.id;
    this.#tables = await deviceTables(game);
    await this.#refresh();
  }

  async #refresh(): Promise<void> {
    this.#status = await this.#tables?.status();
    clearTimeout(this.#poll);
    if (this.#status?.state === 'running' && !this.isSolving)
      this.#poll = setTimeout(() => void this.#refresh(), OTHER_TAB_POLL_MS);
    else if (this.#status && session()?.getItem(this.#resumeKey)) void this.#solve();
    this.#render();
  }

  async #attempt(job: (tables: DeviceTables) => Promise<void>): Promise<void> {
    this.#failure = undefined;
    this.#isDeleting = false;
    try {
      if (this.#tables) await job(this.#tables);
    } catch (error) {
      this.#failure = error instanceof BoardloreError ? error.explanation : String(error);
    }
    await this.#refresh();
  }

  async #solve(): Promise<void> {
    session()?.removeItem(this.#resumeKey);
    if (this.isSolving) return;
    // The game's book and patterns should be there offline too.
    if (this.#id) keepOffline(this.#id);
    const { signal } = (this.#work = new AbortController());
    const onProgress = (progress: { done: number; secondsLeft: number }): void => {
      this.#progress = progress;
      this.#render();
    };
    await this.#attempt(async (tables) => {
      this.#render();
      this.root.querySelector('details')?.setAttribute('open', '');
      try {
        await tables.solve({ signal, onProgress });
      } catch (error) {
        if (!signal.aborted) throw error;
      } finally {
        this.#work = this.#progress = undefined;
      }
    });
  }

  #render(): void {
    const status = this.#status;
    if (!status) return;
    const isRunning = this.isSolving || status.state === 'running';
    const title = TITLES[isRunning ? 'running' : status.state];
    const content = html`<details class="device">
      <summary>${this.#say(title)}</summary>
      ${this.#renderText(status)}
      <p class="row">${this.#renderButtons(status)}</p>
      <p role="alert">${textOf(this.#failure)}</p>
    </details>`;
    render(content, this.root);
  }

  #renderText({ state, needs, storedBytes, obstacle }: DeviceStatus): TemplateResult {
    if (this.isSolving) return this.#renderProgress();
    if (state === 'running')
      return html`<p>${translated(sayOfTables('otherTab', { game: this.#name }))}</p>`;
    if (this.#isDeleting) return html`<p>${this.#say('sure')}</p>`;
    const stored = (code: string): Parameters => ({ size: sizeOf(storedBytes, code) });
    if (state === 'solved') return html`<p>${this.#say('inUse', stored)}</p>`;
    const cost = (code: string): Parameters => ({
      time: timeOf(needs.seconds, code),
      count: needs.threads,
      memory: sizeOf(needs.memoryBytes, code),
      disk: sizeOf(needs.diskBytes, code),
    });
    return html`<p>${this.#say('gain')}</p>
      <p>
        ${state === 'begun' ? this.#say('begun', stored) : nothing}
        ${obstacle ? html`<b>${textOf(obstacle.explanation)}</b>` : this.#say('needs', cost)}
      </p>`;
  }

  #renderProgress(): TemplateResult {
    const { done = 0, secondsLeft = 0 } = this.#progress ?? {};
    const figures = (code: string): Parameters => ({
      share: (Math.floor(100 * done) / 100).toLocaleString(code, { style: 'percent' }),
      time: timeOf(secondsLeft, code),
    });
    return html`<label>
      <progress value=${done}></progress>
      ${this.#progress ? this.#say('progress', figures) : this.#say('preparing')}
    </label>`;
  }

  /** The first button is the same element in every state, so that it keeps the focus. */
  #renderButtons({ state, obstacle }: DeviceStatus): TemplateResult[] {
    const button = (key: keyof typeof table, action: () => unknown): TemplateResult =>
      html`<button type="button" @click=${singly(action)}>${this.#say(key)}</button>`;
    const ask = (isDeleting: boolean) => (): void => {
      this.#isDeleting = isDeleting;
      this.#render();
    };
    if (this.isSolving) return [button('stop', () => this.#work?.abort())];
    if (state === 'running') return [];
    if (this.#isDeleting) {
      const remove = (): unknown => this.#attempt((tables) => tables.delete());
      return [button('remove', remove), button('keep', ask(false))];
    }
    const next = ({ unsolved: 'start', begun: 'resume', solved: 'repair' } as const)[state];
    return [
      ...(obstacle ? [] : [button(next, () => this.#solve())]),
      ...(state === 'unsolved' ? [] : [button('remove', ask(true))]),
    ];
  }

  #say(key: keyof typeof table, figures?: (code: string) => Parameters): unknown {
    return inLanguage((language) =>
      formatMessage(say(key, { game: this.#name, ...figures?.(language.code) }), language),
    );
  }
}

function textOf(message: Message | string | undefined): unknown {
  return typeof message === 'object' ? translated(message) : message;
}

function sizeOf(bytes: number, code: string): string {
  const [size, unit] =
    bytes < 995e6 ? [Math.ceil(bytes / 1e6), 'megabyte'] : [bytes / 1e9, 'gigabyte'];
  return size.toLocaleString(code, { style: 'unit', unit, maximumSignificantDigits: 2 });
}

function timeOf(seconds: number, code: string): string {
  const [time, unit] = seconds < 90 ? [seconds, 'second'] : [seconds / 60, 'minute'];
  return Math.ceil(time).toLocaleString(code, { style: 'unit', unit, unitDisplay: 'long' });
}

/** A browser that blocks storage cannot keep tables either. */
function session(): Storage | undefined {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}
