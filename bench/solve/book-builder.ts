// Chooses a book's positions: those that a player who follows it is likeliest to meet and get wrong.
import { advise, hardestToAnswer } from '../../web/engine/exact/advice.js';
import { keepers, type ValuedMove, bestOf } from '../../web/engine/exact/values.js';
import { type MillPosition, startOf } from '../../web/engine/exact/position.js';
import { Book } from '../../web/engine/exact/book.js';
import { type QuickSearch, openQuickSearch } from './quick-search.js';
import type { Source } from './samples.js';

/** A position with the book's player to move, and how much it matters. */
type Candidate = [position: MillPosition, weight: number];

const NODES = { choice: 2000, reply: 100 };
/** How opponents are expected to choose: by their search, by the traps that a move sets, or by chance. */
const HABITS = { search: 0.55, traps: 0.35, chance: 0.1 };
/** A reply that scores this much better is e times as likely. */
const TEMPERATURE = 70;
/** Between these scores a win becomes so clear that it needs no book. */
const CLEAR = { from: 500, to: 1200 };
/** The weight of positions with the opponent to move, which only analysis asks for. */
const SIDELINE_WEIGHT = 0.03;
/** Until the book is this full, it also takes positions in which every move keeps the value. */
const OPENING_SHARE = 0.05;
/** Each round adds the candidates whose weight is at least this share of the largest. */
const ROUND_SHARE = 0.7;

export async function buildBook(source: Source, size: number): Promise<Book> {
  const { game, oracle, mirrors } = source;
  const search = await openQuickSearch(game, oracle);
  const book = new Book(game);
  const visited = new Set<number>();
  const waiting = new Map<number, Candidate>();
  const offer = (position: MillPosition, weight: number): void => {
    const key = mirrors.keyOf(position);
    if (!visited.has(key)) waiting.set(key, [position, weight + (waiting.get(key)?.[1] ?? 0)]);
  };
  const visit = async ([position, weight]: Candidate): Promise<void> => {
    const moves = oracle.valuesOfMoves(position);
    if (!moves.length) return;
    const best = keepers(moves);
    const value = bestOf(best);
    const choices = value === 'loss' ? hardestToAnswer(oracle, position, best) : best;
    const codes = choices.map(({ move }) => move);
    const next = oracle.after(
      position,
      (await search(position, codes, { nodes: NODES.choice })).move,
    );
    // A winner who is placing prefers the move that the book follows up. Elsewhere the search
    // chooses.
    const staysInBook = ({ move }: ValuedMove): boolean =>
      mirrors.keyOf(oracle.after(position, move)) === mirrors.keyOf(next);
    const preferred = value === 'win' && position.ownHand ? best.filter(staysInBook) : choices;
    if (best.length < moves.length || book.size < size * OPENING_SHARE)
      book.add(position, advise(moves, preferred));
    for (const [after, share] of await repliesTo(source, search, next))
      offer(after, weight * share);
    for (const { move } of moves)
      offer(oracle.after(position, move), (weight * SIDELINE_WEIGHT) / moves.length);
  };

  const start = startOf(oracle.tables.shape.pieces);
  offer(start, 1);
  for (const move of oracle.movesOf(start)) offer(oracle.after(start, move), 0.01);
  for (let least = 1; book.size < size && waiting.size; least *= ROUND_SHARE) {
    for (const [key, candidate] of waiting) {
      if (candidate[1] < least || book.size >= size) continue;
      waiting.delete(key);
      visited.add(key);
      await visit(candidate);
    }
  }
  return book;
}

/** The position after each reply, with its probability, scaled down where the win is already clear. */
async function repliesTo(
  { oracle }: Source,
  search: QuickSearch,
  position: MillPosition,
): Promise<Candidate[]> {
  const replies = [];
  for (const reply of oracle.movesOf(position)) {
    const next = oracle.after(position, reply);
    const moves = oracle.movesOf(next);
    if (!moves.length || oracle.tables.isLost(next)) continue;
    const { score } = await search(next, moves, { nodes: NODES.reply });
    const wins = moves.filter((move) => oracle.tables.isLost(oracle.after(next, move))).length;
    const doubt = Math.min(1, (CLEAR.to - score) / (CLEAR.to - CLEAR.from));
    const appeal = Math.exp(-Math.max(score, -CLEAR.to) / TEMPERATURE);
    if (doubt > 0) replies.push({ next, doubt, appeal, trap: 1 / (1 + wins) ** 2 });
  }
  const appeals = replies.reduce((sum, { appeal }) => sum + appeal, 0);
  const traps = replies.reduce((sum, { trap }) => sum + trap, 0);
  return replies.map(({ next, doubt, appeal, trap }) => [
    next,
    doubt *
      ((HABITS.search * appeal) / appeals +
        (HABITS.traps * trap) / traps +
        HABITS.chance / replies.length),
  ]);
}
