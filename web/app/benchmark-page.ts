import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { resultJson } from '../benchmark/ratios.js';
import { type Result, resultLink } from '../benchmark/result.js';
import { describePlace } from '../benchmark/wording.js';
import { answers, comparison, details, method } from './benchmark/sections.js';
import { Session } from './benchmark/session.js';
import { saveFile } from './save-file.js';
import { copyButton, showPage, valueOf } from './site.js';

const session = new Session(show);

function resultSelect(
  label: string,
  value: string,
  choose: (key: string) => void,
  none?: string,
): TemplateResult {
  return html`<label class="field"
    >${label}
    <select ?disabled=${session.isRunning} @change=${(event: Event) => choose(valueOf(event))}>
      ${none ? html`<option value="" .selected=${live(!value)}>${none}</option>` : nothing}
      ${Array.from(
        session.entries,
        ([key, { origin, result }]) =>
          html`<option value=${key} .selected=${live(key === value)}>
            ${origin.replace(' result', '')}: ${describePlace(result)}
          </option>`,
      )}
    </select></label
  >`;
}

function controls(): TemplateResult {
  const { isRunning, done, status } = session;
  // The second click of a double click would undo the first.
  const press = ({ detail }: MouseEvent): unknown =>
    detail < 2 && (isRunning ? session.stop() : session.run());
  return html`<div class="row">
    <button type="button" class="primary" @click=${press}>
      ${isRunning ? 'Stop' : 'Run on this device'}
    </button>
    ${isRunning ? html`<progress aria-label="Progress" value=${done}></progress>` : nothing}
    <span role="status">${status}</span>
  </div>`;
}

function sharing(result: Result): TemplateResult {
  const save = (): void => saveFile(`boardlore-benchmark-${result.date}.json`, resultJson(result));
  return html`<div class="row">
    <button type="button" @click=${save}>Save as JSON</button>
    ${copyButton('Copy a link to this result', resultLink(result, location.href))}
  </div>`;
}

function adding(): TemplateResult {
  const pick = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (file) void session.addFile(file).then(() => (input.value = ''));
  };
  const paste = (event: Event): void => {
    if (valueOf(event).trim()) session.add(valueOf(event), 'Pasted');
  };
  return html`<div class="form">
      ${resultSelect('Set it beside', session.besideKey, (key) => session.setBeside(key), 'Nothing')}
      <label>Or paste a link or JSON <input type="text" @input=${paste} /></label>
      <label
        >Or open a saved result <input type="file" accept=".json,application/json" @change=${pick}
      /></label>
    </div>
    <p role="alert">${session.addProblem}</p>`;
}

function show(): void {
  const { shown, beside, isRunning } = session;
  const { origin, result } = shown;
  showPage(
    'Speed',
    html`<div class="benchmark" lang="en">
      <h1>How fast is WebAssembly here?</h1>
      <p>
        One real program, this site’s game engine, runs as TypeScript, as WASM without and with
        SIMD, and on threads. Equal counts prove that all do the same work. A run takes under a
        minute.
      </p>
      ${controls()}
      <p role="alert">${session.problem}</p>
      <h2>${origin}${isRunning ? ', so far' : ''}</h2>
      <p class="muted">
        ${describePlace(result)}. Boardlore ${result.boardlore}, ${result.date}. Ranges in brackets
        are 95% intervals.
      </p>
      ${answers(result, isRunning)}
      ${resultSelect('Show another result', session.shownKey, (key) => session.setShown(key))}
      ${isRunning ? nothing : sharing(result)} ${details(result, beside?.result)}
      <h2>Compare</h2>
      ${isRunning ? html`<p>You can compare once the run has ended.</p>` : adding()}
      <div role="status">${beside && !isRunning ? comparison(beside.result, result) : nothing}</div>
      ${method()}
    </div>`,
  );
}

addEventListener('hashchange', () => session.openLink());
session.openLink();
