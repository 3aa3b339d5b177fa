import { type GameInfo, games } from 'boardlore/engine';
import { type TemplateResult, html, nothing } from 'lit';
import { singly } from './double-click.js';
import { exploreHeading } from './explore.js';
import { charts } from './lab/charts.js';
import { exportButtons, settingsForm } from './lab/controls.js';
import { ENGINE_PLAY } from '../lab/defaults.js';
import { Draft } from './lab/draft.js';
import { type Experiment, MOST_SUBJECTS, type Subject, distinct, keyOf } from './lab/experiment.js';
import { queryOf, readExperiment, subjectOf } from './lab/experiment.js';
import { report } from './lab/report.js';
import { type Row, Runner } from './lab/runner.js';
import { storedResult } from './lab/stored.js';
import { summaryOf, verdictOf } from './lab/verdict.js';
import { Workbench } from './lab/workbench.js';
import { reconstructionOf } from './lore/facts.js';
import { showPage } from './site.js';

/** Figures arrive far more often than anyone can read them. */
const REDRAW_MS = 250;

let experiment: Experiment;
let problems: readonly string[];
let workbench: Workbench;
let edited: Draft | undefined;
let redrawing: ReturnType<typeof setTimeout> | undefined;
const runner = new Runner(() => (redrawing ??= setTimeout(show, REDRAW_MS)));

const currentQuery = (): URLSearchParams => new URLSearchParams(location.search);

async function readAddress(): Promise<void> {
  const read = await readExperiment(currentQuery());
  [experiment, problems] = [read, read.problems];
  runner.follow(experiment);
}

function change(next: Experiment): void {
  const [query, draft] = [queryOf(next), currentQuery().get('draft')];
  if (draft) query.set('draft', draft);
  if (location.search !== `?${query}`) history.pushState(null, '', `?${query}`);
  [experiment, problems] = [next, []];
  runner.follow(experiment);
  show();
}

/** The address keeps the draft over a reload. Otherwise it is the last variant shown, or the first game. */
function firstDraft(): Draft {
  const { subjects } = experiment;
  const texts = [currentQuery().get('draft') ?? '', ...subjects.map(keyOf).reverse()];
  const [draft] = texts.flatMap((text) => Draft.read(text) ?? []);
  return draft ?? new Draft(subjects[0]?.start.info ?? (games[0] as GameInfo));
}

function keepDraft(draft: Draft): void {
  edited = draft;
  const query = currentQuery();
  query.set('draft', JSON.stringify(draft.rules));
  history.replaceState(null, '', `?${query}${location.hash}`);
}

/** Earlier variants of the same parent stay, to be compared with the new one. */
async function surveyBesideParent({ base, rules }: Draft): Promise<void> {
  const isSibling = ({ spec }: Subject): boolean =>
    typeof spec === 'object' && 'base' in spec && spec.base === base.id;
  const siblings = experiment.subjects.filter(isSibling).slice(2 - MOST_SUBJECTS);
  const variant = Object.keys(rules).length > 1 ? [await subjectOf(rules)] : [];
  change({
    ...experiment,
    subjects: distinct([await subjectOf(base.id), ...siblings, ...variant]),
  });
  document.getElementById('verdicts')?.focus();
}

function progress(rows: readonly Row[]): TemplateResult {
  const isRunning = rows.some(({ state }) => state === 'running');
  const played = rows.reduce((sum, { result }) => sum + (result?.games ?? 0), 0);
  const total = rows.length * experiment.settings.games;
  const count = `${played.toLocaleString('en')}${played < total ? ` of ${total.toLocaleString('en')}` : ''} games`;
  const stored = rows.filter(({ state }) => state === 'stored').length;
  const origin =
    stored === rows.length ? 'Stored results of' : played < total ? 'Stopped after' : 'Done:';
  const toggle = (): void => {
    if (isRunning) runner.stop();
    else if (experiment.stoppedAt)
      change({ subjects: experiment.subjects, settings: experiment.settings });
    else runner.follow(experiment, true);
    show();
  };
  return html`<div class="row">
    <button type="button" class="primary" @click=${singly(toggle)}>
      ${isRunning ? 'Stop' : 'Run again here'}
    </button>
    <span class="muted" role="status">
      ${isRunning ? 'Playing…' : `${origin} ${count}${stored % rows.length ? ', some of them stored' : ''}.`}
    </span>
    ${isRunning ? html`<progress aria-label="Games played" max=${total} value=${played}></progress><span class="muted">${count}</span>` : nothing}
  </div>`;
}

function summary(rows: readonly Row[]): string {
  if (!rows.length) return 'Add a game to survey it.';
  if (experiment.settings.player === 'random') {
    return 'Random play shows a game’s size and shape. Whether it is a good game takes an engine.';
  }
  if (rows.some(({ state }) => state === 'running'))
    return 'The verdicts may change as games come in.';
  const verdicts = rows.flatMap(({ name, start: { ruleset }, result }) =>
    result ? [[name, verdictOf(ruleset, result)] as const] : [],
  );
  return verdicts.length ? summaryOf(verdicts) : 'No game has been finished.';
}

function caveat(): TemplateResult {
  const attested = games.filter(({ status }) => status === 'attested');
  const faulty = attested.filter(({ id, ruleset }) => {
    const result = storedResult(id, ENGINE_PLAY);
    return result && verdictOf(ruleset, result).tone === 'poor';
  });
  const query = new URLSearchParams(attested.map(({ id }) => ['game', id]));
  return html`<p class="muted">
    Each game opens with two random turns, which can throw away even a forced win. A fault does not
    rule a game out: the quick engine also faults ${faulty.length} of
    <a href="?${query}">the ${attested.length} games whose rules are attested</a>.
  </p>`;
}

function aboutScores(rows: readonly Row[]): unknown {
  if (!rows.some(({ spec }) => typeof spec === 'string' && reconstructionOf(spec))) return nothing;
  return html`<p class="muted">
    Ludii is the program that made the reconstructions. Its score, from 0 to 1, says how close the
    games that it borrowed rules from are in culture, concepts and place, and not how well the
    result plays.
  </p>`;
}

function show(): void {
  clearTimeout(redrawing);
  redrawing = undefined;
  const rows = runner.rows(experiment);
  const keep = (subjects: readonly Subject[]): void => change({ ...experiment, subjects });
  const remove = (gone: Subject): void => {
    keep(experiment.subjects.filter(({ spec }) => spec !== gone.spec));
    document.getElementById('verdicts')?.focus({ preventScroll: true });
  };
  showPage(
    'Explore',
    html`${exploreHeading('The Lab')}
      <p>
        The engine plays each game against itself, to see whether it ends, is fair and rewards
        thought. That can speak against a reconstruction, but never prove one. You can also
        <a href="#variant">change the rules</a>.
      </p>
      ${problems.map((problem) => html`<p role="alert">${problem}</p>`)}
      ${settingsForm(experiment, change)} ${rows.length ? progress(rows) : nothing}
      <div class="row spread heading">
        <h2 id="verdicts" tabindex="-1">Is it a good game?</h2>
        ${rows.length > 1 ? html`<button type="button" @click=${() => keep([])}>Remove all</button>` : nothing}
      </div>
      <p class="summary">${summary(rows)}</p>
      ${report(rows, remove)} ${aboutScores(rows)}
      ${rows.length && experiment.settings.player !== 'random' ? caveat() : nothing}
      ${charts(rows, experiment.settings)} ${exportButtons(experiment, rows)} ${workbench.element}`,
  );
}

async function start(): Promise<void> {
  await readAddress();
  workbench = new Workbench(firstDraft(), {
    onEdit: keepDraft,
    survey: surveyBesideParent,
  });
  show();
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
  // A jump within the page is a step of the history too, and must not restart a stopped survey.
  addEventListener('popstate', async () => {
    // Back leaves the form as it is, and so must a reload after it.
    if (edited) keepDraft(edited);
    const wanted = await readExperiment(currentQuery());
    if (`${queryOf(wanted)}` !== `${queryOf(experiment)}`) await readAddress();
  });
}

void start();
