// The public names that `surface.test.js` does not list. Add to the snapshot; never take from it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MEASURE_NAMES } from '../web/lab/measures.ts';
import { games, loadGame, loadPuzzles } from '../web/boardlore-engine.ts';
import { savedGames } from '../web/boardlore.ts';
import { THEMES } from '../web/elements/exhibit/themes.ts';
import { COLOURS } from '../web/frame/query.ts';
import { PACKS } from '../web/locales/packs.ts';
import { lessonsOf } from '../web/teaching/lessons/index.ts';

const found = (path, pattern) =>
  Array.from(readFileSync(path, 'utf8').matchAll(pattern), ([, name]) => name).sort();

test('the commands, and the words that attributes and addresses take, are as recorded', async () => {
  const lessons = [];
  const puzzles = [];
  for (const { id } of games) {
    const names = Object.keys(lessonsOf(await loadGame(id)));
    lessons.push(...names.filter((name) => name !== 'basics').map((name) => `${id} ${name}`));
    puzzles.push(...new Set((await loadPuzzles(id)).map(({ theme }) => `${id} ${theme}`)));
  }
  const surface = {
    commands: found('web/command/main.ts', /^ {2}\['(\w+)'/gm),
    flags: ['lab', 'puzzles', 'solve'].flatMap((command) =>
      found(`bench/${command}.ts`, /^ {2}(--[\w-]+)/gm).map((flag) => `${command} ${flag}`),
    ),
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
