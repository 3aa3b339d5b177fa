// The public names that `surface.test.js` does not list. Add to the snapshot; never take from it.
import { expect, test } from 'vitest';
import { MEASURE_NAMES } from '../web/lab/measures.ts';
import { games, loadGame, loadPuzzles } from '../web/boardlore-engine.ts';
import { savedGames } from '../web/boardlore.ts';
import { THEMES } from '../web/elements/exhibit/themes.ts';
import { COLOURS } from '../web/frame/query.ts';
import { PACKS } from '../web/locales/packs.ts';
import { lessonsOf } from '../web/teaching/lessons/index.ts';

test('the commands, and the words that attributes and addresses take, are as recorded', async () => {
  const lessons = [];
  const puzzles = [];
  for (const { id } of games) {
    const names = Object.keys(lessonsOf(await loadGame(id)));
    lessons.push(...names.filter((name) => name !== 'basics').map((name) => `${id} ${name}`));
    puzzles.push(...new Set((await loadPuzzles(id)).map(({ theme }) => `${id} ${theme}`)));
  }
  const surface = {
    savedGames: Object.keys(savedGames).sort(),
    measures: MEASURE_NAMES,
    themes: Object.keys(THEMES),
    languages: [...PACKS.keys()],
    frameColours: COLOURS,
    lessons,
    puzzles: puzzles.sort(),
  };
  await expect(`${JSON.stringify(surface, undefined, 2)}\n`).toMatchFileSnapshot(
    'fixtures/surface-extras.json',
  );
});
