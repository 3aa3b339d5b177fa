// Other people's engines, each spoken to in its own dialect of UCI.
import { resolve } from 'node:path';
import type { Game } from '../../boardlore-engine.js';
import { UsageError } from '../cli.js';
import {
  type Budget,
  type Contestant,
  START_MS,
  bestMove,
  goCommand,
  patienceMs,
} from './contestant.js';
import { LineProcess } from './process.js';

type Options = Readonly<Record<string, number | boolean>>;

const SANMILL_MAX_DEPTH = 30;
const SANMILL_MAX_SECONDS = 60;

const SANMILL_GAMES = new Map<string, Options>([
  ['nine-mens-morris', { PiecesCount: 9, HasDiagonalLines: false }],
  // By default a full board is the first player's loss; 4 makes it a draw.
  ['twelve-mens-morris', { PiecesCount: 12, HasDiagonalLines: true, BoardFullAction: 4 }],
]);

const SANMILL_OPTIONS: Options = {
  UsePerfectDatabase: false,
  // Either of these would replace the depth that we ask for with one from a table.
  DeveloperMode: false,
  DrawOnHumanExperience: false,
  // With 100, Sanmill would call a draw between a mill on the hundredth turn and its removal.
  NMoveRule: 101,
  EndgameNMoveRule: 101,
};

/** Sanmill's mills cost it two searches, each with the whole budget: the move, then the removal. */
export async function openSanmill(
  program: string,
  spec: string,
  budget: Budget,
): Promise<Contestant> {
  const sanmill = await startSanmill(program, spec, budget);
  const search = async (turns: readonly string[]): Promise<string> => {
    const steps = turns.flatMap((turn) => turn.split(/(?=x)/));
    sanmill.send(positionCommand('startpos', steps));
    return bestMove(await sanmill.ask('go', /bestmove/, patienceMs(budget)));
  };
  return {
    async newGame() {
      sanmill.send('ucinewgame');
      await sanmill.ask('isready', /readyok/, START_MS);
    },
    async choose(game) {
      const step = await search(game.moves);
      const earnsRemoval = game.legalMoves().some((move) => move.startsWith(`${step}x`));
      return earnsRemoval ? step + (await search([...game.moves, step])) : step;
    },
    close: () => sanmill.close(),
  };
}

/** Sanmill at full strength under our rules. Its `go` takes no limits, so the budget is set here. */
export async function startSanmill(
  program: string,
  spec: string,
  budget: Budget,
): Promise<LineProcess> {
  const rules = SANMILL_GAMES.get(spec);
  if (!rules) {
    const games = [...SANMILL_GAMES.keys()].join(' and ');
    throw new UsageError(`Sanmill plays only ${games}, not "${spec}".`);
  }
  return startUci(program, { ...SANMILL_OPTIONS, ...rules, ...sanmillLimits(budget) });
}

/** Its skill level is a depth in which a removal counts as a ply; a time of 0 means no clock. */
function sanmillLimits(budget: Budget): Options {
  if ('depth' in budget && budget.depth <= SANMILL_MAX_DEPTH) {
    return { SkillLevel: budget.depth, MoveTime: 0 };
  }
  if ('timeMs' in budget) {
    const seconds = budget.timeMs / 1000;
    if (Number.isInteger(seconds) && seconds <= SANMILL_MAX_SECONDS) {
      return { SkillLevel: SANMILL_MAX_DEPTH, MoveTime: seconds };
    }
  }
  throw new UsageError(
    `Sanmill's budget is whole seconds up to ${SANMILL_MAX_SECONDS} (such as 1000ms) or a depth up to ${SANMILL_MAX_DEPTH}.`,
  );
}

export async function openTaflZero(
  program: string,
  spec: string,
  budget: Budget,
): Promise<Contestant> {
  if (spec !== 'copenhagen') throw new UsageError(`TaflZero plays only copenhagen, not "${spec}".`);
  if (!('timeMs' in budget)) throw new UsageError("TaflZero's budget is a time, such as 50ms.");
  const taflZero = await startUci(program, {});
  const search = async (position: string): Promise<string> => {
    taflZero.send(position);
    const output = await taflZero.ask(goCommand(budget), /^bestmove/, patienceMs(budget));
    return bestMove(output).replace(/(?<=\d)(?=[a-k])/, '-');
  };
  return {
    // TaflZero's shieldwall rule differs from ours, so replaying the whole game may give it another
    // board. It gets the turns since the last capture, or the bare position if its move is then
    // illegal.
    async choose(game) {
      const move = await search(taflZeroPosition(game, turnsSinceCapture(game)));
      return game.legalMoves().includes(move) ? move : search(taflZeroPosition(game, 0));
    },
    close: () => taflZero.close(),
  };
}

function turnsSinceCapture({ turns }: Game): number {
  return turns.length - 1 - turns.map((turn) => turn.captures.length > 0).lastIndexOf(true);
}

/** The board as it was `turnCount` turns ago, and the turns since. */
function taflZeroPosition(game: Game, turnCount: number): string {
  const earlier = game.clone();
  for (let undone = 0; undone < turnCount; undone++) earlier.undo();
  const moves = game.moves.slice(earlier.moves.length).map((move) => move.replace('-', ''));
  return positionCommand(`fen ${taflZeroFen(earlier)}`, moves);
}

function taflZeroFen({ pieces, turn }: Game): string {
  const files = [...'abcdefghijk'];
  const sides = { p1: 'a', p2: 'd' };
  const letterOn = (point: string): string => {
    const piece = pieces.get(point);
    if (!piece) return '.';
    return piece.king ? 'k' : sides[piece.player];
  };
  const ranks = files.map((_, row) => files.map((file) => letterOn(`${file}${row + 1}`)).join(''));
  const board = ranks.reverse().join('/');
  return `${board.replace(/\.+/g, (gap) => String(gap.length))} ${sides[turn]}`;
}

function positionCommand(start: string, moves: readonly string[]): string {
  return ['position', start, ...(moves.length ? ['moves', ...moves] : [])].join(' ');
}

async function startUci(program: string, options: Options): Promise<LineProcess> {
  // The quotes keep a path with spaces in one piece for the shell.
  const engine = new LineProcess(`"${resolve(program)}"`);
  try {
    await engine.ask('uci', /^uciok/, START_MS);
    for (const [name, value] of Object.entries(options)) {
      engine.send(`setoption name ${name} value ${value}`);
    }
    await engine.ask('isready', /^readyok/, START_MS);
    return engine;
  } catch (error) {
    engine.close();
    throw error;
  }
}
