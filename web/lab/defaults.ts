// What the Lab opens on. `npm run lab:store` keeps the results of these settings for every game.
import { games } from '../boardlore-engine.js';

export interface Settings {
  /** As `parsePlayer` reads it. */
  readonly player: string;
  readonly games: number;
  readonly maxTurns: number;
  readonly seed: number;
}

export const ENGINE_PLAY: Settings = { player: '2000nodes', games: 100, maxTurns: 2500, seed: 1 };
export const RANDOM_PLAY: Settings = { ...ENGINE_PLAY, player: 'random', games: 1000 };

export const RECONSTRUCTIONS = games.flatMap(({ id }) => (id.startsWith('sahmatloudi') ? id : []));
