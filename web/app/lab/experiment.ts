// What the Lab compares and how. It lives in the page's address, so a link gives the same figures.
import { type Game, type GameSpec, loadGame } from 'boardlore/engine';
import { messageOf } from '../english.js';
import { ENGINE_PLAY, RANDOM_PLAY, RECONSTRUCTIONS, type Settings } from '../../lab/defaults.js';
import { PLAYER_FORMS, parsePlayer } from '../../lab/players.js';

export interface Subject {
  readonly spec: GameSpec;
  readonly start: Game;
}

export interface Experiment {
  readonly subjects: readonly Subject[];
  readonly settings: Settings;
  /** By `keyOf`, the subjects that get fewer games than the settings say. */
  readonly stoppedAt?: ReadonlyMap<string, number>;
}

export const MOST_SUBJECTS = 40;
export const NUMBERS = {
  games: { label: 'Games each', min: 1, max: 100_000 },
  maxTurns: { label: 'Cut off at turn', min: 1, max: 100_000 },
  seed: { label: 'Seed', min: 0, max: 2 ** 32 - 1 },
} as const;
export type NumberName = keyof typeof NUMBERS;

export function usualSettings(player: string): Settings {
  return { ...(player === 'random' ? RANDOM_PLAY : ENGINE_PLAY), player };
}

export async function subjectOf(spec: GameSpec): Promise<Subject> {
  const start = await loadGame(spec);
  return { spec: start.info?.id ?? spec, start };
}

export function keyOf({ spec }: Subject): string {
  return JSON.stringify(spec);
}

export function settingsFor({ settings, stoppedAt }: Experiment, subject: Subject): Settings {
  return {
    ...settings,
    games: Math.min(settings.games, stoppedAt?.get(keyOf(subject)) ?? Infinity),
  };
}

export function distinct(subjects: readonly Subject[]): Subject[] {
  return [...new Map(subjects.map((subject) => [keyOf(subject), subject])).values()];
}

/** Whatever is wrong in the address is left out and told in `problems`; the rest is kept. */
export async function readExperiment(
  query: URLSearchParams,
): Promise<Experiment & { problems: string[] }> {
  const problems: string[] = [];
  const named = [...query].filter(([key]) => key === 'game' || key === 'rules');
  const wanted = named.length ? named : RECONSTRUCTIONS.map((id) => ['game', id] as const);
  if (wanted.length > MOST_SUBJECTS)
    problems.push(`Only the first ${MOST_SUBJECTS} games are shown.`);
  const subjects: Subject[] = [];
  const counts = query.get('stopped')?.split(',') ?? [];
  const stoppedAt = new Map<string, number>();
  if (!counts.every((count) => /^(?:[1-9]\d*)?$/.test(count))) {
    problems.push('“stopped” in the link must be whole numbers with commas between.');
    counts.length = 0;
  }
  for (const [index, [, text]] of wanted.slice(0, MOST_SUBJECTS).entries()) {
    if (!text) continue;
    try {
      const subject = await subjectOf(text.startsWith('{') ? JSON.parse(text) : text);
      subjects.push(subject);
      if (counts[index]) stoppedAt.set(keyOf(subject), Number(counts[index]));
    } catch (error) {
      const reason =
        error instanceof SyntaxError ? 'Its rules are cut short or garbled.' : messageOf(error);
      problems.push(`A game in the link was left out. ${reason}`);
    }
  }

  const player = query.get('player') ?? ENGINE_PLAY.player;
  if (!parsePlayer(player)) problems.push(`The link’s player must be like ${PLAYER_FORMS}.`);
  const settings = { ...usualSettings(parsePlayer(player) ? player : ENGINE_PLAY.player) };
  for (const [name, { label, min, max }] of Object.entries(NUMBERS)) {
    const text = query.get(name);
    if (text === null) continue;
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) settings[name as NumberName] = value;
    else problems.push(`“${label}” in the link must be a whole number from ${min} to ${max}.`);
  }
  return { subjects: distinct(subjects), settings, problems, ...(stoppedAt.size && { stoppedAt }) };
}

/** It spells out every setting, so that it means the same if the usual ones change. */
export function queryOf({ subjects, settings, stoppedAt }: Experiment): URLSearchParams {
  const named = subjects.map(({ spec }) =>
    typeof spec === 'string' ? ['game', spec] : ['rules', JSON.stringify(spec)],
  );
  const counts = subjects.map((subject) => stoppedAt?.get(keyOf(subject)));
  return new URLSearchParams([
    ...(named.length ? named : [['game', '']]),
    ...Object.entries(settings).map(([name, value]) => [name, String(value)]),
    ...(counts.some(Boolean) ? [['stopped', counts.join()]] : []),
  ]);
}
