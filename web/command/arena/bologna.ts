// Seats a player of the Bologna Tablut competition. Those are network clients, so this stands in for
// their server, on loopback. A message is JSON after its length in four bytes.
import { once } from 'node:events';
import { type AddressInfo, type Socket, createServer } from 'node:net';
import type { Game } from '../../boardlore-engine.js';
import { messageOf } from '../../games/errors.js';
import { JobQueue, within } from '../../support/queue.js';
import { UsageError } from '../cli.js';
import { type Budget, type Contestant, patienceMs } from './contestant.js';
import { Forfeit, LineProcess } from './process.js';

const ROLES = { p1: 'BLACK', p2: 'WHITE' } as const;
const PORTS = { p1: 5801, p2: 5800 };
const FILES = [...'abcdefghi'];
const LENGTH_BYTES = 4;
const CONNECT_MS = 20_000;
/** Clients connect one at a time, since games that run side by side share the competition's ports. */
const connections = new JobQueue();

/** In `command`, `{role}` and `{seconds}` are filled in, and `{port}` if the player can take any. */
export function openBologna(command: string, spec: string, budget: Budget): Contestant {
  if (spec !== 'tablut-ashton')
    throw new UsageError(`The competition's players play only tablut-ashton, not "${spec}".`);
  if (!('timeMs' in budget))
    throw new UsageError("A competition player's budget is a time, such as 2000ms.");
  const timed = command.replaceAll('{seconds}', `${budget.timeMs / 1000}`);
  let client: Client | undefined;
  let statesSent = 0;
  const close = (): void => {
    client?.close();
    [client, statesSent] = [undefined, 0];
  };
  return {
    // A client plays one game.
    newGame: async () => close(),
    async prepare(game) {
      client ??= await connections.run(undefined, () => connect(timed, game));
      // A client follows a game from its start. In the opening we overrule the moves that it sends.
      for (; statesSent < game.moves.length; statesSent++) {
        const earlier = game.clone();
        while (earlier.moves.length > statesSent) earlier.undo();
        client.send(stateOf(earlier));
        if (earlier.turn === game.turn) await client.receive(patienceMs(budget));
      }
    },
    async choose(game) {
      client?.send(stateOf(game));
      statesSent++;
      const { from, to } = Object(await client?.receive(patienceMs(budget)));
      return `${from}-${to}`.toLowerCase();
    },
    close,
  };
}

interface Client {
  send(message: unknown): void;
  receive(timeoutMs: number): Promise<unknown>;
  close(): void;
}

async function connect(command: string, { turn }: Game): Promise<Client> {
  const server = createServer({ noDelay: true });
  server.listen(command.includes('{port}') ? 0 : PORTS[turn], '127.0.0.1');
  await once(server, 'listening').catch((error: unknown) => {
    throw new UsageError(`The competition's server cannot start: ${messageOf(error)}`);
  });
  const { port } = server.address() as AddressInfo;
  const program = new LineProcess(
    command.replaceAll('{role}', ROLES[turn].toLowerCase()).replaceAll('{port}', `${port}`),
  );
  try {
    const [socket] = (await orForfeit(CONNECT_MS, once(server, 'connection'))) as [Socket];
    const messages = messagesOf(socket);
    // A client's first message is its name.
    await orForfeit(CONNECT_MS, messages.next());
    return {
      send(message) {
        const body = Buffer.from(JSON.stringify(message));
        const head = Buffer.alloc(LENGTH_BYTES);
        head.writeUInt32BE(body.length);
        socket.write(Buffer.concat([head, body]));
      },
      receive: async (timeoutMs) => (await orForfeit(timeoutMs, messages.next())).value,
      close() {
        program.close();
        socket.destroy();
      },
    };
  } catch (error) {
    program.close();
    throw new UsageError(`"${command}" did not join at port ${port}: it ${messageOf(error)}.`);
  } finally {
    server.close();
  }
}

async function* messagesOf(socket: Socket): AsyncGenerator<unknown, never> {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk as Buffer]);
    while (unread.length >= LENGTH_BYTES && unread.length >= LENGTH_BYTES + unread.readUInt32BE()) {
      const end = LENGTH_BYTES + unread.readUInt32BE();
      yield JSON.parse(unread.toString('utf8', LENGTH_BYTES, end));
      unread = unread.subarray(end);
    }
  }
  throw new Error('it closed the connection');
}

async function orForfeit<T extends object>(timeoutMs: number, coming: Promise<T>): Promise<T> {
  const answer = await within(coming, timeoutMs).catch((error: unknown) => {
    throw new Forfeit(`failed: ${messageOf(error)}`);
  });
  if (!answer) throw new Forfeit(`gave no answer in ${timeoutMs} ms`);
  return answer;
}

function stateOf({ pieces, turn }: Game): object {
  const wordFor = (point: string): string => {
    const piece = pieces.get(point);
    if (!piece) return point === 'e5' ? 'THRONE' : 'EMPTY';
    return piece.king ? 'KING' : ROLES[piece.player];
  };
  const board = FILES.map((_, row) => FILES.map((file) => wordFor(`${file}${row + 1}`)));
  return { board, turn: ROLES[turn] };
}
