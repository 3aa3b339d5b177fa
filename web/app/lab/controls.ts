// The Lab's choice of games and settings, and what can be done with its figures.
import { games } from 'boardlore/engine';
import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { gamePicker } from '../game-picker.js';
import { saveFile } from '../save-file.js';
import { copyButton, valueOf } from '../site.js';
import { surveysAsCsv } from '../../lab/csv.js';
import { RECONSTRUCTIONS } from '../../lab/defaults.js';
import { type Experiment, MOST_SUBJECTS, NUMBERS, type NumberName } from './experiment.js';
import { distinct, keyOf, queryOf, subjectOf, usualSettings } from './experiment.js';
import type { Row } from './runner.js';

const PLAYERS: Readonly<Record<string, string>> = {
  random: 'At random',
  '2000nodes': 'Quick engine: 2,000 positions a move',
  '20000nodes': 'Strong engine: 20,000',
  '200000nodes': 'Deep engine: 200,000',
};

export function settingsForm(
  experiment: Experiment,
  change: (next: Experiment) => void,
): TemplateResult {
  const { subjects, settings } = experiment;
  const setPlayer = (event: Event): void => {
    const usual = usualSettings(valueOf(event));
    const isUsual = settings.games === usualSettings(settings.player).games;
    const count = isUsual ? usual.games : settings.games;
    change({ subjects, settings: { ...settings, player: usual.player, games: count } });
  };
  const setNumber = (name: string, input: HTMLInputElement): void => {
    if (input.reportValidity())
      change({ subjects, settings: { ...settings, [name]: input.valueAsNumber } });
  };
  const add = async (ids: readonly string[]): Promise<void> => {
    const added = await Promise.all(ids.map((id) => subjectOf(id)));
    change({ settings, subjects: distinct([...subjects, ...added]).slice(0, MOST_SUBJECTS) });
  };
  return html`<div class="settings">
    <label class="wide">
      Both sides play
      <select @change=${setPlayer}>
        ${Object.entries({ [settings.player]: settings.player, ...PLAYERS })
          .sort(([a], [b]) => (parseInt(a) || 0) - (parseInt(b) || 0))
          .map(
            ([value, label]) =>
              html`<option value=${value} .selected=${live(value === settings.player)}>
                ${label}
              </option>`,
          )}
      </select>
    </label>
    ${Object.entries(NUMBERS).map(
      ([name, { label, min, max }]) =>
        html`<label>
          ${label}
          <input
            type="number"
            required
            min=${min}
            max=${max}
            .value=${String(settings[name as NumberName])}
            @change=${({ target }: Event) => setNumber(name, target as HTMLInputElement)}
          />
        </label>`,
    )}
    <div class="row adding">
      ${gamePicker({ label: 'Add a game', onPick: (id) => void add([id]) })}
      <button type="button" @click=${() => add(RECONSTRUCTIONS)}>
        Add the ten reconstructions
      </button>
      <button type="button" @click=${() => add(games.map(({ id }) => id))}>
        Add all ${games.length}
      </button>
    </div>
  </div>`;
}

/** The experiment that gives just these figures: a stopped survey equals one of fewer games. */
function asPlayed({ settings }: Experiment, rows: readonly Row[]): Experiment {
  const subjects = rows.filter(({ result }) => result);
  const stopped = subjects.flatMap((row) =>
    row.result && row.result.games < settings.games
      ? [[keyOf(row), row.result.games] as const]
      : [],
  );
  return { subjects, settings, stoppedAt: new Map(stopped) };
}

export function exportButtons(experiment: Experiment, rows: readonly Row[]): unknown {
  const { player, maxTurns } = experiment.settings;
  const surveys = rows.flatMap(({ name, result, spec }) =>
    result ? { name, player, maxTurns, result, rules: spec } : [],
  );
  if (!surveys.length) return nothing;
  // Without a byte order mark, Excel misreads the accents and apostrophes of names.
  const csv = (): void => saveFile('boardlore-lab.csv', `\uFEFF${surveysAsCsv(surveys)}`);
  const json = (): void => saveFile('boardlore-lab.json', JSON.stringify(surveys, undefined, 2));
  return html`<div class="row">
    <button type="button" @click=${csv}>Save as CSV</button>
    <button type="button" @click=${json}>Save as JSON</button>
    ${copyButton('Copy a link to these figures', new URL(`?${queryOf(asPlayed(experiment, rows))}`, location.href).href)}
  </div>`;
}
