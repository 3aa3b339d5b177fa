// An author's own lessons and puzzles, from records or a position, with the checks that they must pass.
import type { Game } from '../engine/rules/game.js';
import type { SearchLine } from '../engine/search/options.js';
import { BoardloreError, explain } from '../games/errors.js';
import { say } from '../locales/en/learn.js';
import { type Message, allOf } from '../locales/message.js';
import { splitComment } from '../records/annotations.js';
import { type GameRecord, type MoveNode, lineAfter, startOf } from '../records/record.js';
import { type Searcher, verdictOf } from './judge.js';
import { motifsOf } from './motifs.js';
import { examineTry, judgeTry, lineOf, refusal, stepOfSolution } from './puzzle-steps.js';
import { isTactical } from './reasons.js';
import { type Judge, type Step, isAlsoRight } from './step.js';
import { after, withoutRemoval } from './threats.js';

export const MAX_STEPS = 100;
const MAX_SOLUTION_STEPS = 12;
const CHECK = { nodes: 300_000, seed: 1, lines: 6 };
/** Short of a proof, two moves whose chances differ by less are equally good. */
const CLEAR_GAP = 0.1;
const WINNING = 0.9;

type Ranked = Pick<SearchLine, 'move' | 'chance' | 'winIn'>;

function refuse(message: Message): never {
  throw new BoardloreError('invalid-record', message, { field: 'puzzle' });
}

/** Says which of a file's records `error` is about. */
export function inRecord(
  kind: 'lesson' | 'puzzle',
  number: number,
  error: unknown,
): BoardloreError {
  const message = say(kind === 'lesson' ? 'inStep' : 'inPuzzle', {
    number,
    reason: explain(error),
  });
  return new BoardloreError('invalid-record', message, { field: 'src', cause: error });
}

function titleOf({ tags }: GameRecord): string | undefined {
  return [tags['Title'], tags['Event']].find((title) => title && title !== '?');
}

/** The step starts at the record's first comment: the moves before it only set the board up. */
export async function lessonStepOf(record: GameRecord): Promise<Step> {
  const line = [record.root, ...lineAfter(record.root)];
  const first = Math.max(
    0,
    line.findIndex(({ comment }) => splitComment(comment).text),
  );
  const root = line[first] ?? record.root;
  if (!root.children.length && !root.comment) refuse(say('emptyStep'));
  const start = after(await startOf(record), ...record.moves.slice(0, first));
  return { start, root, title: titleOf(record), isRemovalFree: true, judge: judgeLesson };
}

/** A lesson's move need not be the best, so the coach names only differences that show on the board. */
const judgeLesson: Judge = async (engine, game, move, expected) => {
  const found = await examineTry(engine, game, move, expected);
  if (!found || (found.isSlowerWin && lineOf(game, expected).winIn))
    return { isRight: true, words: [say('winsToo')] };
  if (found.isSlowerWin) return { isRight: false, words: [say('notAsked')] };
  return isTactical(found) ? refusal(found) : { isRight: false, words: [say('wrong')] };
};

function isBetter(a: Ranked, b: Ranked): boolean {
  const [first, second] = [a, b].map(({ winIn }) =>
    (winIn ?? 0) > 0 ? (winIn ?? 0) : Infinity,
  ) as [number, number];
  return first === second ? a.chance - b.chance >= CLEAR_GAP : first < second;
}

/** `moves` are the answers that the author accepts at this step. */
async function checkStep(
  engine: Searcher,
  game: Game,
  moves: readonly string[],
  number: number,
): Promise<void> {
  const [move = ''] = moves;
  const { lines } = await engine.search(game, CHECK);
  const own = lines.find((line) => line.move === move) ?? (await rank(engine, game, move));
  // After the first step, any move that wins at once is accepted, so it need not be the only one.
  if (own.winIn === 1 && number > 1) return;
  if (lines.every(({ winIn }) => (winIn ?? 0) < 0)) refuse(say('lost', { number }));
  const better = lines.find((line) => isBetter(line, own));
  if (better) refuse(say('refuted', { number, move, better: better.move }));
  const paths = moves.map(withoutRemoval);
  const rival = lines.find(
    (line) => !paths.includes(withoutRemoval(line.move)) && !isBetter(own, line),
  );
  if (rival) refuse(say('severalSolutions', { number, moves: allOf([move, rival.move]) }));
}

async function rank(engine: Searcher, game: Game, move: string): Promise<Ranked> {
  const { chance, winIn, pv } = await verdictOf(engine, after(game, move), { nodes: CHECK.nodes });
  const wins = pv.length ? (winIn ?? 0) < 0 : chance === 0;
  return { move, chance: 1 - chance, winIn: wins ? 1 - (winIn ?? 0) : null };
}

async function checkSolution(engine: Searcher, start: Game, root: MoveNode): Promise<void> {
  const line = [root, ...lineAfter(root)];
  if (line.length > 2 * MAX_SOLUTION_STEPS + 1)
    refuse(say('tooLong', { count: MAX_SOLUTION_STEPS }));
  const game = start.clone();
  for (const [at, { move, children }] of line.entries()) {
    if (at) game.play(move);
    const accepted = children.filter((node, index) => !index || isAlsoRight(node));
    if (at % 2 === 0 && accepted.length && game.legalMoves().length > 1)
      await checkStep(
        engine,
        game,
        accepted.map((node) => node.move),
        at / 2 + 1,
      );
  }
}

/** The engine's line to the win, or to the piece that its clearly best move gains. */
async function findSolution(engine: Searcher, start: Game): Promise<string[]> {
  if (start.result) refuse(say('alreadyOver'));
  const best = await engine.search(start, CHECK);
  if ((best.winIn ?? 0) < 0) refuse(say('lost', { number: 1 }));
  if (best.winIn) {
    if (best.winIn > 2 * MAX_SOLUTION_STEPS) refuse(say('tooLong', { count: MAX_SOLUTION_STEPS }));
    // A search's line can break off before the end.
    const game = after(start, ...best.pv);
    for (let turns = best.pv.length; !game.result && turns < best.winIn; turns++)
      game.play((await engine.search(game, { ...CHECK, lines: 1 })).move);
    return game.moves.slice(start.moves.length);
  }
  const rival = best.lines.find(({ move }) => withoutRemoval(move) !== withoutRemoval(best.move));
  if (rival && !isBetter(best, rival) && rival.chance < WINNING)
    refuse(say('noSolution', { number: 1 }));
  return best.pv.slice(0, motifsOf(start, best).find(({ kind }) => kind === 'gain')?.length ?? 1);
}

/** At the last step a mill may remove another piece than the author's, unless that is worse. */
const judgeAuthored: Judge = async (engine, game, move, expected) => {
  const isLast = expected.children.length === 0;
  if (isLast && withoutRemoval(move) === withoutRemoval(expected.move)) {
    const [wanted, own] = [await rank(engine, game, expected.move), await rank(engine, game, move)];
    if (!isBetter(wanted, own)) return { isRight: true, words: [say('solved')] };
  }
  return judgeTry(engine, game, move, expected);
};

export async function puzzleStepAt(engine: Searcher, start: Game): Promise<Step> {
  const solution = await findSolution(engine, start);
  const step = stepOfSolution(
    start,
    solution,
    after(start, ...solution).result ? 'winIn' : 'findMove',
  );
  await checkSolution(engine, start, step.root);
  return { ...step, judge: judgeAuthored };
}

/** The main line is the solution. A record without moves is a position to solve. */
export async function puzzleStepOf(engine: Searcher, record: GameRecord): Promise<Step> {
  const start = await startOf(record);
  const title = titleOf(record) ?? say('puzzle');
  const { root } = record;
  if (root.children.length) {
    await checkSolution(engine, start, root);
    return { start, root, title, judge: judgeAuthored };
  }
  const step = await puzzleStepAt(engine, start);
  const words = new Map(step.words);
  if (splitComment(root.comment).text) words.delete(step.root);
  step.root.comment = root.comment;
  return { ...step, title, words };
}
