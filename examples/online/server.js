// One timed game for two players and any number of watchers. The server is the referee and keeps the clocks.
// Run `npm run example`, and open the three addresses that it prints.
import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadGame } from 'boardlore/engine';
import { WebSocketServer } from 'ws';

const PACKAGE = dirname(createRequire(import.meta.url).resolve('boardlore/package.json'));
const other = (side) => (side === 'p1' ? 'p2' : 'p1');

export async function startServer({ port = 8080, id = 'sahmatloudi', timeMs = 300_000 } = {}) {
  const game = await loadGame(id);
  // Whoever has a seat's key plays that side.
  const seats = new Map([
    [randomUUID(), 'p1'],
    [randomUUID(), 'p2'],
  ]);
  const left = { p1: timeMs, p2: timeMs };
  let result = null;
  let turnBegan;
  let flag;

  function clocks() {
    const spent = turnBegan === undefined || result ? 0 : performance.now() - turnBegan;
    return { ...left, [game.turn]: Math.max(0, left[game.turn] - spent) };
  }

  function tell(socket) {
    const state = { moves: game.moves, clocks: clocks(), result };
    socket.send(JSON.stringify({ game: id, side: socket.side, state }));
  }

  function end(winner, reason) {
    Object.assign(left, clocks());
    result = { winner, reason };
    clearTimeout(flag);
    sockets.clients.forEach(tell);
  }

  function play(side, move) {
    if (result || side !== game.turn) throw new Error('Not your turn.');
    const times = clocks();
    game.play(move); // Throws if it is illegal.
    Object.assign(left, times);
    turnBegan = performance.now();
    if (game.result) return end(game.result.winner, game.result.reason);
    clearTimeout(flag);
    flag = setTimeout(() => end(side, 'time'), left[game.turn]);
    sockets.clients.forEach(tell);
  }

  const server = createServer(async ({ url }, response) => {
    const [, script] = /^\/(dist\/(?:extras\/)?[\w.-]+\.js)(?:\?|$)/.exec(url) ?? [];
    const file = script ? join(PACKAGE, script) : new URL('index.html', import.meta.url);
    const body = await readFile(file).catch(() => undefined);
    const type = script ? 'text/javascript' : 'text/html';
    response.writeHead(body ? 200 : 404, { 'Content-Type': type }).end(body);
  });
  const sockets = new WebSocketServer({ server, maxPayload: 1000 });
  sockets.on('connection', (socket, { url }) => {
    const side = (socket.side = seats.get(/[?&]seat=([\w-]+)/.exec(url)?.[1]) ?? 'none');
    tell(socket);
    socket.on('error', () => socket.terminate());
    socket.on('message', (data) => {
      try {
        const { move, resigns } = JSON.parse(data);
        if (resigns && side !== 'none' && !result) end(other(side), 'resignation');
        else play(side, move);
      } catch {
        tell(socket); // The board takes the refused move back.
      }
    });
  });

  await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
  const watcher = `http://127.0.0.1:${server.address().port}/`;
  const [p1, p2] = [...seats.keys()].map((key) => `${watcher}?seat=${key}`);
  function close() {
    clearTimeout(flag);
    sockets.clients.forEach((socket) => socket.terminate());
    server.close().closeAllConnections();
  }
  return { addresses: { p1, p2, watcher }, close };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { addresses } = await startServer({ port: Number(process.env.PORT ?? 8080) });
  for (const [who, address] of Object.entries(addresses)) console.log(`${who}: ${address}`);
}
