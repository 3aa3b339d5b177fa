// Buttons and fields, for every panel.
import { type TemplateResult, html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { type IconNode, createElement } from 'lucide';
import type { Wording } from '../wording.js';

export function icon(shape: IconNode): unknown {
  return guard(shape, () => createElement(shape, { class: 'icon', 'aria-hidden': 'true' }));
}

interface ButtonLook {
  readonly enabled?: boolean;
  readonly icon?: IconNode;
  /** Classes: `primary`, or `quiet` for one without a border. */
  readonly kind?: string;
  /** Shows the icon alone. */
  readonly hidesLabel?: boolean;
  readonly pressed?: boolean;
  /** A double click counts as one. */
  readonly once?: boolean;
}

const clickedAt = new WeakMap<EventTarget, number>();
const DOUBLE_CLICK_MS = 1000;

/** By a double click's second half, another button may be under the pointer. */
function isMeant({ detail, currentTarget, timeStamp }: MouseEvent): boolean {
  const last = clickedAt.get(currentTarget!) ?? -Infinity;
  clickedAt.set(currentTarget!, timeStamp);
  return detail < 2 || timeStamp - last < DOUBLE_CLICK_MS;
}

/** An unavailable button stays focusable, so that a keyboard never loses its place. */
export function button(
  label: string,
  action: () => unknown,
  look: ButtonLook = {},
): TemplateResult {
  const { enabled = true, kind = '', hidesLabel, pressed, once } = look;
  return html`<button
    type="button"
    part="button"
    class="control ${kind}"
    title=${hidesLabel ? label : nothing}
    aria-disabled=${!enabled}
    aria-pressed=${pressed ?? nothing}
    @click=${(event: MouseEvent) => isMeant(event) && !(once && event.detail > 1) && enabled && action()}
  >
    ${look.icon && icon(look.icon)}<span class=${hidesLabel ? 'unseen' : ''}>${label}</span>
  </button>`;
}

const lastKeys = new WeakMap<EventTarget, string>();

/** `isPassing` says that a key stepped to the choice, perhaps only on the way to another. */
export function select<T>(
  label: string,
  choices: readonly (readonly [T, string])[],
  value: T,
  onChange: (value: T, isPassing: boolean) => void,
): TemplateResult {
  const handle = (event: Event): void => {
    const list = event.currentTarget as HTMLSelectElement;
    const key = lastKeys.get(list);
    const choice = choices[list.selectedIndex];
    lastKeys.set(list, event.type === 'keydown' ? (event as KeyboardEvent).key : '');
    if (event.type === 'change' && choice)
      onChange(choice[0], !!key && key !== 'Enter' && key !== ' ');
  };
  return html`<label class="field">
    <span>${label}</span>
    <select part="select" @keydown=${handle} @keyup=${handle} @change=${handle}>
      ${choices.map(([each, text]) => html`<option value=${String(each)} .selected=${live(each === value)}>${text}</option>`)}
    </select>
  </label>`;
}

export function renderProblem(problem: unknown, text: Wording): unknown {
  return problem === undefined
    ? nothing
    : html`<p class="problem" part="error" role="alert">${text.error(problem)}</p>`;
}
