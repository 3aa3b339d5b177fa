import { type Engine, createEngine } from 'boardlore/engine';
import { type TemplateResult, html, nothing } from 'lit';
import { requestedGame } from './address.js';
import { formatReport, parseReport } from './benchmark/report.js';
import { SOLVING, timeSolving } from '../benchmark/solving.js';
import { type Timing, formatRate, race, sample } from '../benchmark/timing.js';
import { WORKLOADS, type Workload, planCourse } from '../benchmark/workloads.js';
import { gamePicker } from './game-picker.js';
import { copyButton, showPage, valueOf } from './site.js';

const REPEATS = 5;
/** The bars are on a logarithmic scale, from 10^5 to 10^10 a second. */
const DECADES = { least: 5, count: 5 };

let game = requestedGame();
/** Set while it runs. */
let running: AbortController | undefined;
let status = '';
let report = '';
let pasted = '';
const timings = new Map<Workload, Timing>();

function say(text: string): void {
  status = text;
  show();
}

/** Stops the run, if there is one, and forgets its figures. */
function reset(): void {
  running?.abort();
  running = undefined;
  report = '';
  timings.clear();
}

async function run(): Promise<void> {
  reset();
  const { signal } = (running = new AbortController());
  say('Warming up…');
  let engine: Engine | undefined;
  signal.addEventListener('abort', () => engine?.dispose());
  try {
    const subject = (engine = await createEngine());
    if (signal.aborted) return;
    const course = await planCourse(subject, game);
    let timing: Timing | undefined;
    for (const workload of Object.values(WORKLOADS)) {
      if (signal.aborted) return;
      say(`${workload.name}…`);
      [timing] = await race([() => sample(() => workload.run(subject, course))], REPEATS);
      if (timing && !signal.aborted) timings.set(workload, timing);
    }
    const search = `Time to depth ${course.searchDepth}: ${timing?.medianMs.toFixed(0)} ms; signature ${timing?.count}`;
    if (signal.aborted) return;
    say(`${SOLVING}…`);
    const solving = `${SOLVING}: ${(await timeSolving(REPEATS, signal)).toFixed(0)} ms`;
    const result = formatReport(course.start.ruleset.name, timings, `${search}\n${solving}`);
    if (!signal.aborted) finish(`Done. ${solving}.`, result);
  } catch (error) {
    if (!signal.aborted) finish(String(error));
  } finally {
    engine?.dispose();
  }
}

function finish(text: string, result = ''): void {
  running?.abort();
  running = undefined;
  report = result;
  say(text);
}

function choose(id: string): void {
  game = id;
  reset();
  say('');
}

function renderComparison(): TemplateResult {
  const [own, other] = [parseReport(report), parseReport(pasted)];
  const ratios = [...(own?.rates ?? [])].flatMap(([name, rate]) => {
    const theirs = other?.rates.get(name);
    return theirs ? html`<li>${name}: ${(rate / theirs).toFixed(2)} times as fast here</li>` : [];
  });
  const isSameGame = own?.title.split(': ')[1] === other?.title.split(': ')[1];
  const verdict = !other
    ? pasted.trim() && 'That is not a result from this page.'
    : !own
      ? `Run the benchmark to set it beside “${other.title}”.`
      : isSameGame
        ? html`Beside “${other.title}”:
            <ul>
              ${ratios}
            </ul>`
        : `“${other.title}” is for another game. Choose that game and run again.`;
  const paste = (event: Event): void => {
    pasted = valueOf(event);
    show();
  };
  return html`<h2>Compare</h2>
    <label class="field"
      >Paste a result from another device, browser or version
      <textarea rows="4" @input=${paste}></textarea>
    </label>
    <div role="status">${verdict}</div>`;
}

function row(workload: Workload): TemplateResult {
  const timing = timings.get(workload);
  const share = timing
    ? Math.max(0.01, (Math.log10(timing.rate) - DECADES.least) / DECADES.count)
    : 0;
  return html`<tr>
    <th scope="row">${workload.name}</th>
    <td>
      ${timing ? formatRate(timing, workload.unit) : '–'}<svg aria-hidden="true">
        <rect width="${100 * share}%" height="10" rx="3" />
      </svg>
    </td>
  </tr>`;
}

function show(): void {
  showPage(
    undefined,
    html`<h1>How fast is the engine here?</h1>
      <p>
        This runs the engine in a worker on one core, for about ten seconds. Each figure is the
        median of ${REPEATS} runs after a warm-up.
      </p>
      <div class="row">
        ${gamePicker({ value: game, onPick: choose })}
        <button type="button" class="primary" @click=${running ? () => finish('Stopped.') : run}>
          ${running ? 'Stop' : 'Run'}
        </button>
        <span role="status">${status}</span>
      </div>
      <table class="chart">
        <thead>
          <tr>
            <th scope="col">Work</th>
            <th scope="col">
              Speed <span class="muted">(a fifth of the width is a factor of ten)</span>
            </th>
          </tr>
        </thead>
        <tbody>
          ${Object.values(WORKLOADS).map(row)}
        </tbody>
      </table>
      ${
        report
          ? html`<pre>${report}</pre>
              <div class="row">${copyButton('Copy the result', report)}</div>`
          : nothing
      }
      ${renderComparison()}`,
  );
}

show();
