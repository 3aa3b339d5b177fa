import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { findGame } from '../../games/catalogue.js';
import type { GameSpec } from '../../games/ruleset.js';
import type { RecordInput } from '../../records/decode.js';
import { RecordError, checkSize } from '../../records/errors.js';
import { formatRecord } from '../../records/format.js';
import { formatLink } from '../../records/link.js';
import { type Parsed, parseRecords } from '../../records/parse.js';
import { button, select } from '../panels.js';
import type { StudyContext } from './context.js';
import { pictureOf } from './picture.js';
import { renderProblem } from './problem.js';

/** Opening and sharing records. Whatever fails leaves the game on the board as it is. */
export class RecordsPanel {
  readonly #context: () => StudyContext;
  readonly #onChange: () => void;
  readonly #fold = createRef<HTMLDetailsElement>();
  #text = '';
  #input: RecordInput = '';
  #found: readonly Parsed[] = [];
  #chosen = 0;
  #problem: unknown;
  #notice = '';

  constructor(context: () => StudyContext, onChange: () => void) {
    this.#context = context;
    this.#onChange = onChange;
  }

  load(input: RecordInput | File, game?: GameSpec): Promise<void> {
    return this.#attempt(async () => {
      if (input instanceof File) checkSize(input.size);
      const content = input instanceof File ? await input.arrayBuffer() : input;
      this.#input = content;
      this.#found = [];
      this.#notice = this.#context().strings.loading;
      this.#onChange();
      const found = await parseRecords(content, { game }).finally(() => (this.#notice = ''));
      // A later file may have overtaken this one.
      if (this.#input !== content) return;
      this.#found = found;
      await this.#choose(0);
    });
  }

  render(): TemplateResult {
    const { strings, stage, readonly } = this.#context();
    const { game, timeline } = stage.match;
    const name = game.info?.id ?? 'game';
    const { record } = timeline;
    const act = (label: string, action: () => unknown): TemplateResult =>
      button(label, () => this.#attempt(action));
    return html`<details ${ref(this.#fold)}>
      <summary>${strings.records}</summary>
      <div class="stack">
        <textarea
          rows="3"
          spellcheck="false"
          aria-label=${strings.pasteRecord}
          placeholder=${strings.pasteRecord}
          ?hidden=${readonly && !this.#text}
          .value=${live(this.#text)}
          @input=${(event: Event) => (this.#text = (event.target as HTMLTextAreaElement).value)}
        ></textarea>
        <div class="buttons" ?hidden=${readonly}>
          ${button(strings.openRecord, () => this.load(this.#text))}
          <label class="control">
            ${strings.chooseFile}<input
              class="unseen"
              type="file"
              @change=${(event: Event) => this.#pickFile(event.target as HTMLInputElement)}
            />
          </label>
        </div>
        ${this.#renderChoice()} ${this.#renderProblem()}
        <div class="buttons">
          ${act(strings.copyRecord, () => this.#copy(formatRecord(record)))}
          ${act(strings.copyLink, async () => this.#copy(await formatLink(record, new URL(this.#context().shareUrl ?? '', location.href).href)))}
          ${act(strings.download, () => download(`${name}.pgn`, 'text/plain', formatRecord(record)))}
          ${game.ruleset.family === 'tafl' ? act(strings.downloadOtg, () => download(`${name}.otg`, 'text/plain', formatRecord(record, { format: 'otg' }))) : nothing}
          ${act(strings.downloadPicture, () => download(`${name}.svg`, 'image/svg+xml', pictureOf(this.#context().root, strings.gameName(game.ruleset))))}
        </div>
        <p class="muted" role="status">${this.#notice}</p>
      </div>
    </details>`;
  }

  #renderChoice(): unknown {
    if (this.#found.length < 2) return nothing;
    const { strings } = this.#context();
    const choices = this.#found.map((each, index) => {
      const record = each instanceof RecordError ? each.partial : each;
      const players = ['White', 'Black', 'Attackers', 'Defenders'].flatMap(
        (tag) => record?.tags[tag] ?? [],
      );
      return [index, strings.gameInFile(index + 1, record?.moves.length ?? 0, players)] as const;
    });
    return select(
      strings.severalGames,
      choices,
      this.#chosen,
      (index) => void this.#attempt(() => this.#choose(index)),
    );
  }

  #renderProblem(): unknown {
    const context = this.#context();
    const { strings, stage } = context;
    const { candidates, partial } = this.#problem instanceof RecordError ? this.#problem : {};
    if (candidates) {
      const shown = stage.match.game.info?.id;
      const offer = (id: string): TemplateResult =>
        button(strings.gameName(findGame(id).ruleset), () => this.load(this.#input, id), {
          primary: id === shown,
        });
      return html`<p role="alert">${strings.whichGame}</p>
        <div class="buttons">
          ${candidates.toSorted((a, b) => Number(b === shown) - Number(a === shown)).map(offer)}
        </div>`;
    }
    const legalTurns = partial?.moves.length;
    return [
      renderProblem(this.#problem, strings),
      legalTurns
        ? button(strings.openLegalPart(legalTurns), () =>
            this.#attempt(() => context.open(partial)),
          )
        : nothing,
    ];
  }

  async #choose(index: number): Promise<void> {
    this.#chosen = index;
    const chosen = this.#found[index];
    if (chosen instanceof RecordError) throw chosen;
    if (chosen) await this.#context().open(chosen);
  }

  #pickFile(picker: HTMLInputElement): void {
    const file = picker.files?.[0];
    if (file) void this.load(file);
    // Choosing the same file again must count as a change.
    picker.value = '';
  }

  async #copy(text: string): Promise<void> {
    const { strings } = this.#context();
    try {
      await navigator.clipboard.writeText(text);
      this.#notice = strings.copied;
    } catch {
      this.#text = text;
      this.#notice = strings.copyByHand;
    }
  }

  async #attempt(action: () => unknown): Promise<void> {
    this.#problem = undefined;
    this.#notice = '';
    try {
      await action();
    } catch (error) {
      this.#problem = error;
    }
    if (this.#problem !== undefined || this.#found.length > 1)
      this.#fold.value?.setAttribute('open', '');
    this.#onChange();
  }
}

function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
