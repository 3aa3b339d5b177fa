import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { findGame } from '../../games/catalogue.js';
import type { GameSpec } from '../../games/ruleset.js';
import { say } from '../../locales/en/study.js';
import { RecordError, checkSize } from '../../records/errors.js';
import { canWriteOtg, formatRecord } from '../../records/format.js';
import type { RecordInput } from '../../records/input.js';
import { formatLink } from '../../records/link.js';
import { preview } from '../../records/preview.js';
import type { GameRecord } from '../../records/record.js';
import { onDemand } from '../../support/download.js';
import type { Board } from '../extension.js';
import type { MatchView } from '../play/match.js';
import { openRecord } from '../session/intents.js';
import type { Switching } from '../session/view.js';
import { linkTarget } from '../share/address.js';
import { Clipboard } from '../share/clipboard.js';
import { button, renderProblem } from '../view/controls.js';
import { pictureOf } from './picture.js';

const getExplorer = onDemand('explorer', () => import('../explorer/open-collection.js'));

/** Opening and sharing records. Whatever fails leaves the game on the board as it is. */
export class RecordsPanel {
  readonly #board: Board<Switching>;
  readonly #redraw = (): void => this.#board.host.requestUpdate();
  readonly #clipboard = new Clipboard(this.#redraw);
  readonly #fold = createRef<HTMLDetailsElement>();
  #text = '';
  /** What was opened last. */
  #file: { readonly input: RecordInput | File } | undefined;
  /** What the reader left out of it, or doubted. */
  #notes: GameRecord['notes'];
  #problem: unknown;

  constructor(board: Board<Switching>) {
    this.#board = board;
    const root = board.host.renderRoot;
    for (const type of ['dragover', 'drop'])
      root.addEventListener(type, (event) => this.#receiveDrag(event as DragEvent));
    root.addEventListener('paste', (event) => this.#receivePaste(event as ClipboardEvent));
    board.session.events.on(({ type }) => {
      if (type === 'edit' || type === 'show') this.#clipboard.forget();
      if (type !== 'forget') return;
      this.#text = '';
      this.#file = this.#notes = this.#problem = undefined;
    });
  }

  render({ game, timeline: { record } }: MatchView): TemplateResult {
    const { host, text } = this.#board;
    const name = game.info?.id ?? 'game';
    const act = (label: string, action: () => unknown): TemplateResult =>
      button(label, () => this.#attempt(action), { once: true });
    return html`<details ${ref(this.#fold)}>
      <summary>${text.records}</summary>
      <div class="stack">
        <textarea
          rows="3"
          spellcheck="false"
          aria-label=${text.pasteRecord}
          placeholder=${text.pasteRecord}
          ?hidden=${host.readonly && !this.#text}
          .value=${live(this.#text)}
          @input=${(event: Event) => (this.#text = (event.target as HTMLTextAreaElement).value)}
        ></textarea>
        <div class="buttons" ?hidden=${host.readonly}>
          ${button(text.openRecord, () => this.#load(this.#text))}
          <label class="control">
            ${text.chooseFile}<input
              class="unseen"
              type="file"
              @change=${(event: Event) => this.#pickFile(event.target as HTMLInputElement)}
            />
          </label>
        </div>
        ${this.#renderNotes()} ${this.#renderProblem(game.info?.id)}
        <div class="buttons">
          ${act(text.copyRecord, () => this.#copy(formatRecord(record)))}
          ${act(text.copyLink, async () => this.#copy(await formatLink(record, linkTarget(host.shareUrl))))}
          ${act(text.download, () => download(`${name}.pgn`, 'text/plain', formatRecord(record)))}
          ${canWriteOtg(game.ruleset) ? act(text.downloadOtg, () => download(`${name}.otg`, 'text/plain', formatRecord(record, { format: 'otg' }))) : nothing}
          ${act(text.downloadPicture, async () => download(`${name}.svg`, 'image/svg+xml', await pictureOf(host.renderRoot, text.gameName(game.ruleset))))}
        </div>
        ${origin === 'null' && parent !== window ? html`<p class="muted">${text.say(say('sandboxed'))}</p>` : nothing}
        <p class="muted" role="status">${this.#progress}</p>
      </div>
    </details>`;
  }

  get #progress(): string {
    const { text } = this.#board;
    const { state } = this.#clipboard;
    return state ? (state === 'copied' ? text.copied : text.copyByHand) : '';
  }

  #renderNotes(): unknown {
    const { text } = this.#board;
    return this.#notes?.map(
      ({ explanation }) => html`<p class="muted note">${text.say(explanation)}</p>`,
    );
  }

  #renderProblem(shown: string | undefined): unknown {
    const { session, text } = this.#board;
    const { candidates, partial } = this.#problem instanceof RecordError ? this.#problem : {};
    if (candidates) {
      const offer = (id: string): TemplateResult =>
        button(text.gameName(findGame(id).ruleset), () => this.#load(this.#file?.input ?? '', id), {
          kind: id === shown ? 'primary' : '',
        });
      return html`<p role="alert">${text.whichGame}</p>
        <div class="buttons">
          ${[...candidates].sort((a, b) => Number(b === shown) - Number(a === shown)).map(offer)}
        </div>`;
    }
    const legalTurns = partial?.moves.length;
    return [
      renderProblem(this.#problem, text),
      legalTurns
        ? button(text.openLegalPart(legalTurns), () =>
            this.#attempt(() => openRecord(session, partial)),
          )
        : nothing,
    ];
  }

  /** A file of many games goes to the explorer. */
  async #open(
    given: RecordInput | File,
    game: GameSpec | undefined,
    isLatest: () => boolean,
  ): Promise<void> {
    const isFile = given instanceof File;
    if (isFile) checkSize(given.size, 'collection');
    const input = isFile ? await given.arrayBuffer() : given;
    const { first, isCollection } = await preview(input, game);
    if (!isLatest()) return;
    // If none of the first games fits any rules, the whole file is not worth reading.
    if (isCollection && !(first instanceof RecordError && first.fitsNoGame))
      return (await getExplorer()).openCollection(this.#board, input, {
        name: isFile ? given.name : '',
        game,
      });
    this.#notes = (first instanceof RecordError ? first.partial : first)?.notes;
    if (first instanceof RecordError) throw first;
    await openRecord(this.#board.session, first);
  }

  async #load(input: RecordInput | File, game?: GameSpec): Promise<void> {
    const file = (this.#file = { input });
    this.#notes = undefined;
    await this.#attempt(() => this.#open(input, game, () => this.#file === file));
    // Moves that fit no game are most likely the board's own with a slip, and its rules can say which.
    const shown = this.#board.session.match?.timeline.record.game;
    const fitsNone = this.#problem instanceof RecordError && this.#problem.fitsNoGame;
    if (fitsNone && shown && !game && this.#file === file) await this.#load(input, shown);
  }

  get #takesRecords(): boolean {
    return this.#board.session.shows('records') && !this.#board.host.readonly;
  }

  #pickFile(picker: HTMLInputElement): void {
    const file = picker.files?.[0];
    if (file) void this.#load(file);
    // Choosing the same file again must count as a change.
    picker.value = '';
  }

  #receiveDrag(event: DragEvent): void {
    if (!this.#takesRecords || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const file = event.dataTransfer.files[0];
    if (event.type === 'drop' && file) void this.#load(file);
  }

  #receivePaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text');
    if (!this.#takesRecords || !pasted || (event.target as Element).matches('textarea, input'))
      return;
    event.preventDefault();
    void this.#load(pasted);
  }

  async #copy(content: string): Promise<void> {
    await this.#clipboard.copy(content);
    if (this.#clipboard.state === 'closed') this.#text = content;
  }

  async #attempt(action: () => unknown): Promise<void> {
    this.#problem = undefined;
    this.#redraw();
    try {
      await action();
    } catch (error) {
      this.#problem = error;
    }
    const fold = this.#fold.value;
    if (this.#problem !== undefined || this.#notes?.length) fold?.setAttribute('open', '');
    this.#redraw();
    // What was dropped or pasted on the board has its error far below.
    if (this.#problem !== undefined) {
      await this.#board.host.updateComplete;
      fold?.querySelector('[role="alert"]')?.scrollIntoView({ block: 'nearest' });
    }
  }
}

function download(name: string, type: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
