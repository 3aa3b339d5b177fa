// What there is to learn beyond each game's rules, known without fetching it. A test keeps it true.
import { games } from 'boardlore/engine';

export const FOUNDING_GAMES = games.slice(0, 2);
export const WITH_STRATEGY: readonly string[] = ['xonin-shatar', 'sahmatloudi'];
export const WITH_PUZZLES = [...WITH_STRATEGY, 'nine-mens-morris', 'brandubh', 'copenhagen'];
