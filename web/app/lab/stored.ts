// Results that were computed beforehand, by `npm run lab:store`.
import type { SurveyResult } from 'boardlore/engine';
import type { Settings } from '../../lab/defaults.js';
import sets from './results.json';

export interface StoredSet {
  readonly settings: Settings;
  readonly results: Readonly<Record<string, SurveyResult>>;
}

export function storedResult(id: string, wanted: Settings): SurveyResult | undefined {
  const keys = Object.keys(wanted) as (keyof Settings)[];
  const set = (sets as unknown as StoredSet[]).find(({ settings }) =>
    keys.every((key) => settings[key] === wanted[key]),
  );
  return set?.results[id];
}
