// A control for each field of a draft, with the engine's objection at the field that it is about.
import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { ref } from 'lit/directives/ref.js';
import { type Field, MILL_BOARDS, TAFL_PIECES } from '../families/fields.js';
import { valueOf } from '../site.js';
import { tick } from '../tick.js';
import type { Draft, Entry } from './draft.js';

export interface Objection {
  /** The key of a field, or nothing where no one field is at fault. */
  readonly key: string | undefined;
  readonly reason: string;
}

const SIZES = ['5', '6', '7', '8', '9', '10', '11'];

function choicesOf({ kind, choices }: Field): [value: string, label: string][] | undefined {
  const values = kind === 'size' ? SIZES : kind === 'board' ? [...MILL_BOARDS.keys()] : undefined;
  return values?.map((value) => [value, value]) ?? (choices && Object.entries(choices));
}

function control(
  field: Field,
  entry: Entry,
  isWrong: boolean,
  set: (entry: Entry) => void,
): TemplateResult {
  const { kind, key, label, never } = field;
  if (typeof entry === 'boolean') return tick(label, entry, () => set(!entry));
  if (typeof entry !== 'string') {
    const toggle = (piece: string): void =>
      set(Object.keys(TAFL_PIECES).filter((each) => entry.includes(each) !== (each === piece)));
    return html`<fieldset>
      <legend>${label}</legend>
      ${Object.entries(TAFL_PIECES).map(([piece, name]) => tick(name, entry.includes(piece), () => toggle(piece)))}
    </fieldset>`;
  }
  const choices = choicesOf(field);
  const take = (event: Event): void => set(valueOf(event));
  const [id, description] = [`rule-${key}`, isWrong ? 'objection' : nothing];
  const input = choices
    ? html`<select id=${id} aria-invalid=${isWrong} aria-describedby=${description} @change=${take}>
        ${[...new Map([...choices, [entry, new Map(choices).get(entry) ?? entry]])].map(
          ([value, text]) =>
            html`<option value=${value} .selected=${live(value === entry)}>${text}</option>`,
        )}
      </select>`
    : html`<input
        id=${id}
        inputmode=${kind === 'number' ? 'numeric' : 'text'}
        placeholder=${never !== undefined ? 'never' : kind === 'points' ? 'none' : ''}
        maxlength="200"
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        aria-invalid=${isWrong}
        aria-describedby=${description}
        .value=${live(entry)}
        @input=${take}
      />`;
  return html`<label for=${id}>${label}</label>${input}`;
}

export function rulesForm(
  draft: Draft,
  objection: Objection | undefined,
  onChange: () => void,
): TemplateResult {
  const place = (field: Field): TemplateResult => {
    const isWrong = objection?.key === field.key;
    const set = (entry: Entry): void => {
      draft.set(field.key, entry);
      onChange();
    };
    return html`<div class="rule ${field.kind} ${draft.isChanged(field) ? 'changed' : ''}">
      ${control(field, draft.get(field.key), isWrong, set)}
      ${isWrong ? html`<p id="objection" role="alert">${objection.reason}</p>` : nothing}
    </div>`;
  };
  const special = draft.fields.filter(({ key }) => key.includes('.'));
  const isSpecialWrong = special.some(({ key }) => key === objection?.key);
  const unfold = (details: Element | undefined): void => {
    if (isSpecialWrong) details?.setAttribute('open', '');
  };
  return html`<div class="rule-fields">
      ${draft.fields.filter((field) => !special.includes(field) && !draft.isIdle(field)).map(place)}
    </div>
    ${
      special.length
        ? html`<details ${ref(unfold)}>
            <summary>The throne and the corners</summary>
            <div class="rule-fields">${special.map(place)}</div>
          </details>`
        : nothing
    }`;
}
