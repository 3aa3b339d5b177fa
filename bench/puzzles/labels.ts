// A puzzle's theme and difficulty, computed from its solution.
import { type Game, loadGame } from '../../web/boardlore-engine.js';
import { rowsAreMills } from '../../web/games/wording.js';
import { motifsOf } from '../../web/teaching/motifs.js';
import { MAX_DIFFICULTY, type Puzzle, type PuzzleTheme } from '../../web/teaching/puzzles.js';
import { after, captures, threatsOf, wins } from '../../web/teaching/threats.js';
import type { Find } from './mine.js';

/** The difficulty is the number of the solver's moves, and one more if the idea is hard to see. */
export function label(
  start: Game,
  solution: readonly string[],
): Pick<Puzzle, 'theme' | 'difficulty'> {
  const end = after(start, ...solution);
  const moves = (solution.length + 1) / 2;
  const kinds = solution.flatMap((move, at) =>
    at % 2
      ? []
      : motifsOf(after(start, ...solution.slice(0, at)), { pv: [move], winIn: null }).map(
          ({ kind }) => kind,
        ),
  );
  const first = after(start, ...solution.slice(0, 1));
  const isMill = rowsAreMills(start.ruleset);
  const isQuiet =
    moves > 1 &&
    !first.turns.some(captures) &&
    !threatsOf(first).some((threat) => wins(threat) || (isMill && captures(threat)));
  // In tafl a capture in the last two turns only delays the loss, and makes no sacrifice.
  let lead = 0;
  const isSacrifice = end.turns.slice(0, isMill ? undefined : -2).some((turn) => {
    lead += turn.player === start.turn ? turn.captures.length : -turn.captures.length;
    return lead < 0;
  });
  const reason = end.result?.reason;
  const themes: [PuzzleTheme, boolean][] = [
    ['walls', reason === 'blocked' || reason === 'encircled' || reason === 'exit-fort'],
    ['sacrifice', isSacrifice],
    ['quiet-move', isQuiet],
    ['double-mill', kinds.includes('double-mill')],
    ['removal', isMill && moves === 1],
    ['two-mills', moves === 2 && kinds.includes('two-mills')],
    ['two-ways-out', moves < 4 && kinds.includes('two-ways-out')],
    ['take-king', reason === 'king-captured'],
    ['escape', reason === 'king-escaped' && moves < 3],
  ];
  const [theme = 'threats'] = themes.find(([, fits]) => fits) ?? [];
  const isHidden = isQuiet || theme === 'sacrifice';
  return { theme, difficulty: Math.min(MAX_DIFFICULTY, moves + Number(isHidden)) };
}

/** Of two equally difficult puzzles, the one with fewer pieces on the board is the easier to read. */
function crowd({ position }: Find): number {
  return position.replace(/ .*|[\d/]/g, '').length;
}

/** The module that `web/teaching/puzzles.ts` reads, easiest first. */
export async function formatSet(id: string, finds: readonly Find[]): Promise<string> {
  const puzzles = await Promise.all(
    finds.map(async (find) => ({
      ...find,
      ...label(await loadGame(id, { position: find.position }), find.solution),
    })),
  );
  const lines = puzzles
    .sort((a, b) => a.difficulty - b.difficulty || crowd(a) - crowd(b))
    .map(({ difficulty, theme, position, solution }) =>
      [difficulty, theme, position, solution.join(' ')].join('|'),
    );
  return `// Made by \`npm run puzzles -- ${id}\`.\nexport default \`\n${lines.join('\n')}\n\` as string;\n`;
}
