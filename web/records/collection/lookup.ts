// What was played in a position, from the table that the worker built.
import { type Game, isGame } from '../../engine/rules/game.js';
import { checkOption } from '../../games/checks.js';
import { type IndexTable, Outcome } from './index-table.js';
import { KeyTracker, type PositionKey, zobristOf } from './position-key.js';
import type { OpeningIndex, OpeningMove, OpeningVisit } from './types.js';

interface Tally {
  /** How often each of the move's mirror images was played. */
  readonly spellings: Map<string, number>;
  /** By `Outcome`. */
  readonly counts: number[];
  lastGame: number;
}

export class IndexLookup implements OpeningIndex {
  readonly #table: IndexTable;
  readonly #includes: (game: number) => boolean;

  /** Only the games that `includes` accepts are counted. */
  constructor(table: IndexTable, includes: (game: number) => boolean = () => true) {
    this.#table = table;
    this.#includes = includes;
  }

  movesAt(game: Game): OpeningMove[] {
    const { games, moves, symmetries, words, outcomes } = this.#table;
    const key = keyOf(game);
    const zobrist = zobristOf(game.ruleset);
    const legal = new Set(game.legalMoves());
    const tallies = new Map<string, Tally>();
    const seen = new Map<number, { spelling: string; tally: Tally } | undefined>();
    const classify = (word: string, symmetry: number): ReturnType<typeof seen.get> => {
      // In a symmetric position, several moves are images of each other.
      const images = word ? key.symmetries.map((own) => zobrist.mirror(word, symmetry, own)) : [];
      const [spelling = ''] = images;
      const [name = ''] = images.sort();
      if (!legal.has(spelling)) return undefined;
      const tally = tallies.get(name) ?? {
        spellings: new Map(),
        counts: [0, 0, 0, 0],
        lastGame: -1,
      };
      tallies.set(name, tally);
      return { spelling, tally };
    };
    for (const row of this.#rowsOf(key)) {
      const [number = 0, move = 0, symmetry = 0] = [games[row], moves[row], symmetries[row]];
      const id = move * zobrist.images.length + symmetry;
      if (!seen.has(id)) seen.set(id, classify(words[move] ?? '', symmetry));
      const { spelling = '', tally } = seen.get(id) ?? {};
      // A game that comes back to a position counts once for each move that it plays there.
      if (!tally || tally.lastGame === number) continue;
      const outcome = outcomes[number] ?? 0;
      tally.lastGame = number;
      tally.counts[outcome] = (tally.counts[outcome] ?? 0) + 1;
      tally.spellings.set(spelling, (tally.spellings.get(spelling) ?? 0) + 1);
    }
    return Array.from(tallies.values(), summarize).sort((a, b) => b.games - a.games);
  }

  gamesAt(game: Game): OpeningVisit[] {
    const { games, firstRows, symmetries } = this.#table;
    const key = keyOf(game);
    const visits: OpeningVisit[] = [];
    for (const row of this.#rowsOf(key)) {
      const index = games[row] ?? 0;
      if (visits[visits.length - 1]?.index !== index)
        visits.push({
          index,
          turns: row - (firstRows[index] ?? 0),
          isMirrored: symmetries[row] !== key.symmetries[0],
        });
    }
    return visits;
  }

  #rowsOf({ high, low }: PositionKey): number[] {
    const { buckets, next, checks, games } = this.#table;
    const rows = [];
    for (let link = buckets[low & (buckets.length - 1)]; link; link = next[link - 1])
      if (checks[link - 1] === high && this.#includes(games[link - 1] ?? 0)) rows.push(link - 1);
    return rows;
  }
}

function keyOf(game: Game): PositionKey {
  return new KeyTracker(isGame(game) ? game : checkOption.expected('game', 'a Game', game)).key;
}

function summarize({ spellings, counts }: Tally): OpeningMove {
  const [move] = [...spellings].reduce((most, each) => (each[1] > most[1] ? each : most));
  return {
    move,
    games: counts.reduce((sum, count) => sum + count),
    p1: counts[Outcome.P1] ?? 0,
    draws: counts[Outcome.Draw] ?? 0,
    p2: counts[Outcome.P2] ?? 0,
  };
}
