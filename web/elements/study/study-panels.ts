// `<board-game-study>`: the parts of `<board-game>` that load on demand. It is not for use by itself.
import { LitElement, type TemplateResult, html, nothing } from 'lit';
import { property } from 'lit/decorators/property.js';
import { isLink } from '../../records/link.js';
import { controlStyles } from '../controls.styles.js';
import type { Part } from '../settings.js';
import type { Stage } from '../stage.js';
import { renderAnalysis } from './analysis-panel.js';
import { Analysis } from './analysis.js';
import type { StudyContext } from './context.js';
import { EditorPanel } from './editor-panel.js';
import { renderMoveList } from './move-list.js';
import { RecordsPanel } from './records-panel.js';
import { renderReview } from './review-panel.js';
import { Review } from './review.js';
import { studyStyles } from './study.styles.js';

class StudyPanels extends LitElement {
  static override styles = [controlStyles, studyStyles];

  @property({ attribute: false }) context!: StudyContext;

  readonly #redraw = (): void => this.requestUpdate();
  readonly #analysis = new Analysis(this.#redraw);
  readonly #editing = new EditorPanel(this.#redraw);
  readonly #records = new RecordsPanel(() => this.context, this.#redraw);
  #review: Review | undefined;
  /** Until the visitor decides, analysis runs unless it would give away a game against the computer. */
  #wantsAnalysis: boolean | undefined;
  #stage: Stage | undefined;
  #shownMove: unknown;
  #connection: AbortController | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.abort();
    this.#connection = undefined;
    this.#review?.cancel();
    this.requestUpdate();
  }

  protected override willUpdate(): void {
    const { stage, parts, search } = this.context;
    if (this.isConnected && !this.#connection) this.#listen();
    if (stage !== this.#stage || !parts.has('editor')) this.#editing.close();
    this.#stage = stage;
    if (!this.#review?.fits(stage.match.timeline.record) || !parts.has('review')) {
      this.#review?.cancel();
      this.#review = undefined;
    }
    const isWatched =
      this.isConnected &&
      !document.hidden &&
      !this.#editing.editor &&
      this.#review?.state !== 'running';
    this.#analysis.follow(this.#isAnalysing && isWatched ? stage.match.game : undefined, search);
    this.#updateOverlay();
  }

  protected override render(): TemplateResult {
    const { context } = this;
    // While a position is edited the tools stand alone, and so next to the board.
    const show = (part: Part, content: () => unknown): unknown =>
      context.parts.has(part) && (part === 'editor' || !this.#editing.editor) ? content() : nothing;
    const setAnalysing = (isOn: boolean): void => {
      this.#wantsAnalysis = isOn;
      this.requestUpdate();
    };
    return html`<div class="stack">
      ${show('analysis', () => renderAnalysis(context, this.#analysis, this.#isAnalysing, setAnalysing))}
      ${show('moves', () => renderMoveList(context, this.#review))}
      ${show('review', () => renderReview(context, this.#review, () => this.#toggleReview()))}
      ${show('records', () => this.#records.render())}
      ${context.readonly ? nothing : show('editor', () => this.#editing.render(context))}
    </div>`;
  }

  /** Scrolls the list to the current move; `scrollIntoView` would scroll the page too. */
  protected override updated(): void {
    const { node } = this.context.stage.match.timeline;
    if (node === this.#shownMove) return;
    this.#shownMove = node;
    const list = this.renderRoot.querySelector('.moves');
    const move = list?.querySelector<HTMLElement>('[aria-current="true"]');
    list?.scrollTo({ top: (move?.offsetTop ?? 0) - list.clientHeight / 2 });
  }

  get #isAnalysing(): boolean {
    const { parts, stage } = this.context;
    return (
      parts.has('analysis') && (this.#wantsAnalysis ?? stage.match.settings.computer === 'none')
    );
  }

  #toggleReview(): void {
    if (this.#review?.state === 'running') {
      this.#review.cancel();
    } else {
      this.#review = new Review(this.context.stage.match.timeline.record);
      void this.#review.run(this.context.search, this.#redraw);
    }
    this.requestUpdate();
  }

  #updateOverlay(): void {
    const { stage } = this.context;
    const editor = this.isConnected ? this.#editing.editor : undefined;
    const verdicts = this.#review?.verdicts ?? [];
    const here = verdicts.findIndex(({ node }) => node === stage.match.timeline.node);
    const better = here >= 0 && verdicts[here + 1]?.fault ? verdicts[here]?.best : undefined;
    const arrows = better
      ? [better]
      : (this.#analysis.result?.lines.map((line) => line.move) ?? []);
    const pick = (point: string): void => {
      editor?.paint(point);
      stage.redraw();
    };
    stage.setOverlay({
      arrows,
      editor: editor && { scene: { pieces: editor.pieces, isFree: true }, pick },
    });
  }

  #listen(): void {
    const { signal } = (this.#connection = new AbortController());
    const { root } = this.context;
    document.addEventListener('visibilitychange', this.#redraw, { signal });
    window.addEventListener('hashchange', () => this.#openSharedLink(), { signal });
    for (const type of ['dragover', 'drop'])
      root.addEventListener(type, (event) => this.#receiveDrag(event as DragEvent), { signal });
    root.addEventListener('paste', (event) => this.#receivePaste(event as ClipboardEvent), {
      signal,
    });
    this.#openSharedLink();
  }

  get #takesRecords(): boolean {
    return this.context.parts.has('records') && !this.context.readonly;
  }

  /** The link leaves the address, so that neither another board nor a reload opens it over later work. */
  #openSharedLink(): void {
    const link = location.hash;
    if (!this.context.parts.has('records') || !isLink(link)) return;
    history.replaceState(history.state, '', location.href.split('#')[0]);
    void this.#records.load(link);
  }

  #receiveDrag(event: DragEvent): void {
    if (!this.#takesRecords || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const file = event.dataTransfer.files[0];
    if (event.type === 'drop' && file) void this.#records.load(file);
  }

  #receivePaste(event: ClipboardEvent): void {
    const [target] = event.composedPath();
    const text = event.clipboardData?.getData('text');
    if (
      !this.#takesRecords ||
      !text ||
      target instanceof HTMLTextAreaElement ||
      target instanceof HTMLInputElement
    )
      return;
    event.preventDefault();
    void this.#records.load(text);
  }
}

if (!customElements.get('board-game-study')) customElements.define('board-game-study', StudyPanels);
