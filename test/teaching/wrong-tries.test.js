// The reasons for wrong tries in the founding games' puzzles: how many there are, and that they are true.
import { afterAll, expect, test } from 'vitest';
import { createEngine, loadGame, loadPuzzles } from '../../web/boardlore-engine.ts';
import { formatMessage } from '../../web/locales/message.ts';
import { seededRandom } from '../../web/support/random.ts';
import { examineTry, stepOfPuzzle } from '../../web/teaching/puzzle-steps.ts';
import { isTactical } from '../../web/teaching/reasons.ts';
import { after } from '../../web/teaching/threats.ts';

/** `WRONG_TRIES=1` tries them all, and prints the counts. */
const SHARE = Number(process.env.WRONG_TRIES ?? 0);

const engine = await createEngine({ tableMb: 1 });
afterAll(() => engine.dispose());

const outcomes = (game) => game.legalMoves().map((move) => after(game, move));
const last = (game) => game.turns.at(-1);
const canWin = (game) => outcomes(game).some(({ result }) => result?.winner === game.turn);
const mills = (game) =>
  new Set(outcomes(game).flatMap((next) => (last(next).captures.length ? last(next).to : [])));
const threatens = (game) => !game.result && canWin(game.afterNullMove);
const openMills = (game) => mills(game.afterNullMove).size;

const differs =
  (fact) =>
  ({ tried, better }) =>
    fact(tried) && !fact(better);
const lacks =
  (fact) =>
  ({ tried, better }) =>
    !fact(tried) && fact(better);
const hasWon = ({ result }) => result !== null;
const hasCaptured = (game) => last(game).captures.length > 0;

/** What each sentence claims of the two moves, checked by replaying. */
const CLAIMS = {
  'allows-win': differs(canWin),
  'lacks-win': lacks(hasWon),
  'lacks-threaten-win': lacks(threatens),
  'allows-escape': differs(canWin),
  'allows-take-king': differs(canWin),
  'allows-capture': differs((game) => outcomes(game).some(hasCaptured)),
  'allows-mill': ({ tried, better, line }) => {
    const { to } = last(after(tried, line[1]));
    return mills(tried).has(to) && !mills(better).has(to);
  },
  'lacks-escape': lacks(hasWon),
  'lacks-take-king': lacks(hasWon),
  'lacks-threaten-escape': lacks(threatens),
  'lacks-threaten-king': lacks(threatens),
  'lacks-mill': lacks(hasCaptured),
  'lacks-capture': lacks(hasCaptured),
  'lacks-two-mills': lacks((game) => openMills(game) > 1),
  'lacks-threaten-mill': lacks((game) => openMills(game) > 0),
  parried: ({ tried, line }) => threatens(tried) && !canWin(after(tried, line[1])),
  'parried-mill': ({ tried, line }) => openMills(tried) > 0 && !mills(after(tried, line[1])).size,
};

/** These rest on the engine's line, or are no tactical reason. A new kind must be in one of the two lists. */
const UNCHECKED =
  /^allows-(forced-win|two-ways-out|way-out|trap|double-mill|two-mills|gain)$|^lacks-preparation$|-room$|^line$|^ends$/;

async function* wrongTries(id, share) {
  const random = seededRandom(1);
  for (const puzzle of await loadPuzzles(id)) {
    const game = await loadGame(id, { position: puzzle.position });
    for (
      let [node] = stepOfPuzzle(game, puzzle).root.children, at = 0;
      node;
      [node] = node.children
    ) {
      if (at++ % 2 === 0)
        for (const move of game.legalMoves())
          if (move !== node.move && random() < share) yield { game, move, node };
      game.play(node.move);
    }
  }
}

test.each([
  ['xonin-shatar', 0.015],
  ['sahmatloudi', 0.003],
])(
  'in %s, nine wrong tries in ten get a reason that is true and is shown on the board',
  async (id, sample) => {
    const counts = { tries: 0, reasons: 0 };
    for await (const { game, move, node } of wrongTries(id, SHARE || sample)) {
      const found = await examineTry(engine, game, move, node);
      if (!found) continue;
      const { kind, message, marks, line, isSlowerWin } = found;
      const scene = { tried: after(game, move), better: after(game, node.move), line };
      const where = `${kind} ${game.position} ${move}`;
      expect(CLAIMS[kind]?.(scene) ?? UNCHECKED.test(kind), where).toBe(true);
      expect(formatMessage(message), where).not.toMatch(/[{}]|[a-i]\d [a-i]\d/);
      expect(after(game, ...line).moves.length).toBe(game.moves.length + line.length);
      const isTold =
        isTactical(found) && marks.length > 0 && (!isSlowerWin || kind.startsWith('lacks-'));
      counts.tries++;
      counts.reasons += Number(isTold);
      counts[kind] = (counts[kind] ?? 0) + 1;
    }
    if (SHARE) console.log(id, counts);
    expect(counts.tries).toBeGreaterThan(50);
    expect(counts.reasons / counts.tries).toBeGreaterThanOrEqual(0.9);
  },
  SHARE ? 3_600_000 : undefined,
);
