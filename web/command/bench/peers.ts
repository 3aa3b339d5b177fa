// How fast other people's programs are. Each function runs its peer once and gives a rate per second.
import { exec, execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { messageOf } from '../../games/errors.js';
import { startSanmill } from '../arena/adapters.js';
import { START_MS, patienceMs } from '../arena/contestant.js';
import { UsageError } from '../cli.js';

const runInShell = promisify(exec);
const runProgram = promisify(execFile);

const PERFT_TIMEOUT_MS = 600_000;
const SANMILL_BUDGET = { timeMs: 1000 };

/** Turns a second of random play. The command must print `turns/s N`. */
export function ludiiPlayouts(command: string, game: string, seconds: number): Promise<number> {
  return measure('Ludii', async () => {
    // It warms up for as long as it measures.
    const timeout = Math.ceil(START_MS + 2 * seconds * 1000);
    const { stdout } = await runInShell(`${command} playouts ${game} ${seconds}`, { timeout });
    const rate = Number(/turns\/s (\d+)/.exec(stdout)?.[1]);
    if (!(rate > 0)) throw new Error('it printed no "turns/s" figure');
    return rate;
  });
}

/** Positions a second. The program takes a depth, plays the last ply too, and prints `nodes N ms T`. */
export function weakmindPerft(program: string, depth: number): Promise<number> {
  return measure('weakmind', async () => {
    const { stdout } = await runProgram(program, [String(depth)], { timeout: PERFT_TIMEOUT_MS });
    return nodeRate(stdout);
  });
}

/**
 * Nodes a second from the start of Nine Men's Morris. Sanmill as released reports no count: this
 * needs a build that prints `nodes N ms T` before its best move, N being the moves its search made.
 */
export function sanmillSearch(program: string): Promise<number> {
  return measure('Sanmill', async () => {
    const sanmill = await startSanmill(program, 'nine-mens-morris', SANMILL_BUDGET);
    try {
      sanmill.send('position startpos');
      const output = await sanmill.ask('go', /bestmove/, patienceMs(SANMILL_BUDGET));
      return nodeRate(output.join('\n'));
    } finally {
      sanmill.close();
    }
  });
}

function nodeRate(output: string): number {
  const [, nodes, ms] = /nodes (\d+) ms (\d+(?:\.\d+)?)/.exec(output) ?? [];
  if (!nodes) throw new Error('it printed no line "nodes N ms T"');
  if (Number(ms) === 0) throw new Error('it finished too soon to be timed');
  return (1000 * Number(nodes)) / Number(ms);
}

async function measure(peer: string, rate: () => Promise<number>): Promise<number> {
  try {
    return await rate();
  } catch (error) {
    // A failed command's message is the command, then its error output, which opens with the reason.
    const reason = messageOf(error).trim().split(/\r?\n/, 2).join(': ');
    throw new UsageError(`${peer} could not be measured: ${reason}`, { cause: error });
  }
}
