// Measures `indexOpenings` on files of 2,000 and 20,000 Copenhagen games, made of seeded random moves.
import { type Game, formatRecord, loadGame } from '../web/boardlore-engine.js';
import { Collection } from '../web/records/collection/collection.js';
import { pick, seededRandom } from '../web/support/random.js';

const SIZES = [2_000, 20_000];
/** About the mean length of real games. */
const TURNS = 50;
/** A game costs the same however often it occurs, so the files repeat these. */
const DISTINCT_GAMES = 500;
const LOOKUPS = 50;

const random = seededRandom(1);
const start = await loadGame('copenhagen');
const games = Array.from({ length: DISTINCT_GAMES }, () => {
  const game = start.clone();
  while (!game.result && game.moves.length < TURNS) game.play(pick(random, game.legalMoves()));
  return game;
});
const texts = games.map((game) => formatRecord(game));
const middle = await loadGame('copenhagen', { moves: games[0]?.moves.slice(0, 10) });

/** Of all threads. */
function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const rows = [];
for (const size of SIZES) {
  const file = Array.from({ length: size }, (_, at) => texts[at % DISTINCT_GAMES]).join('\n');
  const before = processorMs();
  const collection = await Collection.ofFile(file);
  const indexingMs = processorMs() - before;
  const { openings } = collection.select();
  const lookUpMs = (game: Game): number => {
    const began = processorMs();
    for (let count = 0; count < LOOKUPS; count++) openings.movesAt(game);
    return Number(((processorMs() - began) / LOOKUPS).toFixed(2));
  };
  const arrays = Object.values(collection.contents.catalogue.table).filter(ArrayBuffer.isView);
  rows.push({
    games: size,
    'file, MB': Number((file.length / 1e6).toFixed(1)),
    'indexing, processor s': Number((indexingMs / 1000).toFixed(1)),
    'index, MB': Number(
      (arrays.reduce((sum, { byteLength }) => sum + byteLength, 0) / 1e6).toFixed(1),
    ),
    'start, ms': lookUpMs(start),
    'turn 10, ms': lookUpMs(middle),
  });
}
console.table(rows);
