import { html, nothing } from 'lit';
import type { Strings } from '../strings.js';

export function renderProblem(problem: unknown, strings: Strings): unknown {
  return problem === undefined
    ? nothing
    : html`<p class="problem" part="error" role="alert">${strings.error(problem)}</p>`;
}
