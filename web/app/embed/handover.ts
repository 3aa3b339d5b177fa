// The last step: the check of the address, the snippet, and the button that hands it over.
import { type TemplateResult, html, nothing } from 'lit';
import { singly } from '../double-click.js';
import { messageOf } from '../english.js';
import { type Finding, addressProblem, checkAddress } from './address-check.js';
import type { Builder } from './builder.js';
import { type Design, sourceOf } from './design.js';
import { downloadPage } from './files.js';
import { withLabel } from './form.js';
import { addressOf, snippetOf } from './snippet.js';

const TYPING_MS = 600;

function deliveryProblem(design: Design): string {
  const { delivery, address, width, height } = design;
  const source = sourceOf(design);
  const fault = source && !/^data:|#boardlore=/.test(source) && addressProblem(source);
  if (fault) return `“Address of your file”: ${fault}`;
  if (delivery === 'file') return '';
  const isSized = /^\s*\d{2,4}\s*$/.test(height) && /^\s*(\d{2,4})?\s*$/.test(width);
  return delivery === 'iframe' && !isSized
    ? 'Give the frame’s size as numbers of pixels, such as 640.'
    : addressProblem(address);
}

export class Handover {
  readonly #builder: Builder;
  readonly #redraw: () => void;
  /** It is about one design, and goes when that changes. */
  #outcome:
    { readonly design: Design; readonly text: string; readonly isGood: boolean } | undefined;
  #check: { readonly key: string; finding?: Finding } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(builder: Builder, redraw: () => void) {
    this.#builder = builder;
    this.#redraw = redraw;
  }

  /** Checks the address again if it has changed. */
  update(): void {
    const { design } = this.#builder;
    const { delivery } = design;
    const address = addressOf(design);
    const problem = deliveryProblem(design);
    const key = `${delivery} ${address} ${problem}`;
    if (this.#check?.key === key) return;
    const check: { key: string; finding?: Finding } = (this.#check = { key });
    clearTimeout(this.#timer);
    if (problem) check.finding = { isGood: false, text: problem };
    else if (delivery !== 'file') {
      this.#timer = setTimeout(async () => {
        check.finding = await checkAddress(address, delivery);
        this.#redraw();
      }, TYPING_MS);
    }
  }

  /** All that changes size stands below the button, so that a click never misses it. */
  render(): TemplateResult {
    const { design } = this.#builder;
    const isFile = design.delivery === 'file';
    const outcome = this.#outcome?.design === design ? this.#outcome : undefined;
    const finding = this.#check?.finding;
    return html`<div class="row handover">
        <button type="button" class="primary" @click=${singly(() => this.#handOver())}>
          ${isFile ? 'Download the page' : 'Copy the snippet'}
        </button>
        <span role="status">${outcome?.isGood ? outcome.text : ''}</span>
      </div>
      <p role="alert">${outcome?.isGood === false ? outcome.text : nothing}</p>
      <p id="finding" class=${finding?.isGood === false ? 'doubt' : 'muted'} aria-live="polite">
        ${isFile ? 'The page holds all that it needs. Open it in a browser, or put it on any site.' : (finding?.text ?? 'Checking the address…')}
      </p>
      ${isFile ? nothing : html`<pre tabindex="0"><code>${snippetOf(design, this.#name)}</code></pre>`}`;
  }

  get #name(): string {
    return this.#builder.preview.board?.currentGame?.ruleset.name ?? 'Boardlore';
  }

  async #handOver(): Promise<void> {
    const builder = this.#builder;
    const [objection] = await builder.objections();
    const { design } = builder;
    const isFile = design.delivery === 'file';
    try {
      const problem = objection ? withLabel(objection) : deliveryProblem(design);
      if (problem) throw new Error(`Not ${isFile ? 'downloaded' : 'copied'}. ${problem}`);
      await (isFile ? downloadPage(design, this.#name) : copy(snippetOf(design, this.#name)));
      builder.isTaken = true;
      this.#outcome = { design, isGood: true, text: isFile ? 'Downloaded.' : 'Copied.' };
    } catch (error) {
      this.#outcome = { design, isGood: false, text: messageOf(error) };
    }
    this.#redraw();
  }
}

async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    throw new Error('The clipboard is closed to this page, so select the text below and copy it.');
  }
}
