import { createReadStream, existsSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pick, seededRandom } from '../../bench/random.ts';
import { loadGame } from '../../web/boardlore-engine.ts';
import { millBoard } from './support.js';

/** Just too large to be solved unasked, and solved in about a second. */
export const RULES = {
  family: 'mill',
  name: 'Twenty',
  board: millBoard(
    'a1 b1 c1 d1 e1, a2 b2 c2 d2 e2, a3 b3 c3 d3 e3, a4 b4 c4 d4 e4, a1 a2 a3 a4, c1 c2 c3 c4, e1 e2 e3 e4',
  ),
  pieces: 4,
  losesAt: 2,
  blocked: 'loses',
};

/** From seeded random games, in both phases. */
export async function somePositions(count) {
  const random = seededRandom(1);
  const positions = [];
  while (positions.length < count) {
    for (const game = await loadGame(RULES); !game.result && game.moves.length < 14;) {
      positions.push(game.clone());
      game.play(pick(random, game.legalMoves()));
    }
  }
  return positions.slice(0, count);
}

/** A static host on the loopback address. `answer` may take a request over, by returning true. */
export async function host(folder, answer = () => false) {
  const requests = [];
  const server = createServer((request, response) => {
    const path = join(folder, new URL(request.url, 'http://localhost').pathname);
    const [, start, end] = /bytes=(\d+)-(\d+)/.exec(request.headers.range) ?? [];
    requests.push(request.url);
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (answer(request, response)) return;
    if (!existsSync(path)) return response.writeHead(404).end();
    if (start >= statSync(path).size) return response.writeHead(416).end();
    const range = start ? { start: Number(start), end: Number(end) } : {};
    createReadStream(path, range).pipe(response.writeHead(start ? 206 : 200));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}
