// A client of the Bologna competition. As real ones do, it follows the game by finding the one move
// that leads to each state, and ends if there is none. It sends its messages in two pieces.
import { connect } from 'node:net';
import { setTimeout } from 'node:timers/promises';
import { loadGame } from '../../web/boardlore-engine.ts';

const [role, port, fault] = process.argv.slice(2);
const game = await loadGame('tablut-ashton');
const socket = connect({ port: Number(port), host: '127.0.0.1', noDelay: true });

async function send(message) {
  const body = Buffer.from(JSON.stringify(message));
  socket.write(Buffer.of(0, 0));
  await setTimeout(1);
  socket.write(Buffer.concat([Buffer.of(0, body.length), body]));
}

const shows = (board, { pieces }) =>
  board.every((row, rank) =>
    row.every((word, file) => {
      const piece = pieces.get(`${'abcdefghi'[file]}${rank + 1}`);
      const empty = rank === 4 && file === 4 ? 'THRONE' : 'EMPTY';
      return (
        word === (piece?.king ? 'KING' : ({ p1: 'BLACK', p2: 'WHITE' }[piece?.player] ?? empty))
      );
    }),
  );

await send('mock');
let unread = Buffer.alloc(0);
for await (const chunk of socket) {
  unread = Buffer.concat([unread, chunk]);
  while (unread.length > 4 && unread.length >= 4 + unread.readUInt32BE()) {
    const { board, turn } = JSON.parse(unread.subarray(4, 4 + unread.readUInt32BE()));
    unread = unread.subarray(4 + unread.readUInt32BE());
    if (fault) process.exit(3);
    const leadsThere = (move) => {
      const next = game.clone();
      next.play(move);
      return shows(board, next);
    };
    if (!shows(board, game)) game.play(game.legalMoves().find(leadsThere));
    if (turn !== role.toUpperCase()) continue;
    const [from, to] = game.legalMoves()[0].split('-');
    await send({ from, to, turn });
  }
}
