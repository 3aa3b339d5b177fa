// The Lab's "Change the rules": a draft, its form and board, and what can be done with the variant.
import {
  BoardloreError,
  type Game,
  type GameInfo,
  describeGame,
  formatLud,
  games,
  loadGame,
} from 'boardlore/engine';
import { type TemplateResult, html, nothing, render } from 'lit';
import { queryFor } from '../address.js';
import { singly } from '../double-click.js';
import { messageOf } from '../english.js';
import { gamePicker } from '../game-picker.js';
import { saveFile } from '../save-file.js';
import { Draft } from './draft.js';
import { type Objection, rulesForm } from './form.js';
import { tellValue } from './solve.js';
import { StartEditor } from './start-editor.js';

export interface WorkbenchHost {
  /** The person has changed the draft. */
  onEdit(draft: Draft): void;
  survey(draft: Draft): void;
}

function objectionTo({ fields }: Draft, error: unknown): Objection {
  const at = (error instanceof BoardloreError && error.field) || '';
  const field = fields.find(
    ({ key }) => at === key || at.startsWith(`${key}[`) || at.startsWith(`${key}.`),
  );
  if (!field) return { key: undefined, reason: messageOf(error) };
  const reason = messageOf(error).replace(`${at}: `, '');
  return { key: field.key, reason: reason.charAt(0).toUpperCase() + reason.slice(1) };
}

function saveLud({ ruleset }: Game, { rules }: Draft): void {
  if (Object.keys(rules).length === 1) return saveFile(`${rules.base}.lud`, formatLud(rules.base));
  const name = ruleset.name
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-');
  saveFile(`${name?.slice(0, 60) ?? 'house-rules'}.lud`, formatLud(ruleset));
}

export class Workbench {
  /** It draws itself, so that typing and arriving figures do not redraw each other. */
  readonly element = document.createElement('section');
  readonly #host: WorkbenchHost;
  readonly #editor = new StartEditor(() => this.#edited());
  /** By base, so that a look at another game loses nothing. */
  readonly #drafts = new Map<GameInfo, Draft>();
  #draft: Draft;
  /** What “Undo all changes” took away, until the next change. */
  #undone: Draft | undefined;
  /** The variant, or what is wrong with it. */
  #checked: { game?: Game; objection?: Objection } = {};
  /** Ends whatever was begun for an earlier state of the draft. */
  #current = new AbortController();
  #value = '';

  constructor(draft: Draft, host: WorkbenchHost) {
    this.#draft = draft;
    this.#host = host;
    this.#redraw();
    void this.#check();
  }

  #redraw(): void {
    render(this.#render(), this.element);
  }

  #render(): TemplateResult {
    const draft = this.#draft;
    const { game, objection } = this.#checked;
    const usual = describeGame(draft.base.id);
    return html`<h2 id="variant">Change the rules</h2>
      <p>Try a reconstruction of your own. Whatever differs from its parent is marked.</p>
      <div class="workbench">
        <div>
          <div class="row">
            Its parent ${gamePicker({ value: draft.base.id, onPick: (id) => this.#choose(id) })}

            <button type="button" @click=${singly(() => this.#undoOrRedo())}>
              ${this.#undone ? 'Bring my changes back' : 'Undo all changes'}
            </button>
          </div>
          ${rulesForm(draft, objection, () => this.#edited())}
        </div>
        <div>${this.#editor.render(draft)}</div>
        <div class="outcome">
          ${objection ? this.#renderObjection(objection) : game && this.#renderActions(game)}
          <p role="status">${this.#value}</p>
          <ol class="variant-rules">
            ${(game ? describeGame(game.ruleset) : []).map(
              (rule) => html`<li>${usual.includes(rule) ? rule : html`<mark>${rule}</mark>`}</li>`,
            )}
          </ol>
        </div>
      </div>`;
  }

  #renderObjection({ key, reason }: Objection): TemplateResult {
    const field = this.#draft.fields.find((each) => each.key === key);
    return html`<p role=${field ? nothing : 'alert'}>
      These rules cannot be played yet. ${field ? `See “${field.label}”.` : reason}
    </p>`;
  }

  #renderActions(game: Game): TemplateResult {
    const { rules } = this.#draft;
    const query = queryFor(Object.keys(rules).length > 1 ? rules : rules.base);
    return html`<div class="row">
      <button type="button" class="primary" @click=${() => this.#host.survey(this.#draft)}>
        Survey beside its parent
      </button>
      <a class="chip" href="./${query}">Play it</a>
      <button type="button" @click=${() => this.#solve(game)}>Solve it</button>
      <a class="chip" href="embed.html${query}">Put it on your page</a>
      <button type="button" @click=${singly(() => saveLud(game, this.#draft))}>
        Save for Ludii
      </button>
    </div>`;
  }

  #choose(id: string): void {
    const base = games.find((game) => game.id === id);
    this.#drafts.set(this.#draft.base, this.#draft);
    if (base) this.#edited(this.#drafts.get(base) ?? new Draft(base));
  }

  #undoOrRedo(): void {
    const draft = this.#draft;
    if (this.#undone) this.#edited(this.#undone);
    else if (Object.keys(draft.rules).length > 1) this.#edited(new Draft(draft.base), draft);
  }

  #edited(draft = this.#draft, undone?: Draft): void {
    this.#draft = draft;
    this.#undone = undone;
    void this.#check();
    this.#host.onEdit(draft);
  }

  #supersede(value: string): AbortSignal {
    this.#current.abort();
    this.#current = new AbortController();
    this.#value = value;
    return this.#current.signal;
  }

  async #check(): Promise<void> {
    const signal = this.#supersede('');
    const checked = await loadGame(this.#draft.rules).then(
      (game) => ({ game }),
      (error: unknown) => ({ objection: objectionTo(this.#draft, error) }),
    );
    if (signal.aborted) return;
    this.#checked = checked;
    this.#redraw();
  }

  async #solve(game: Game): Promise<void> {
    const signal = this.#supersede('Solving…');
    this.#redraw();
    const value = await tellValue(game, signal).catch(messageOf);
    if (signal.aborted) return;
    this.#value = value;
    this.#redraw();
  }
}
