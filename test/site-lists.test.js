// The site may not read the element's own lists, so it has copies. These keep them the same.
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { WITH_PUZZLES, WITH_STRATEGY } from '../web/app/curriculum.ts';
import { PARTS, attributesOf, newDesign } from '../web/app/embed/design.ts';
import { FIELDS } from '../web/app/embed/form.ts';
import { readDesign } from '../web/app/embed/memory.ts';
import { games, loadGame, loadPuzzles } from '../web/boardlore-engine.ts';
import { THEMES } from '../web/elements/exhibit/themes.ts';
import { DEFAULT_SETTINGS, STUDY_PARTS } from '../web/elements/session/settings.ts';
import { lessonsOf } from '../web/teaching/lessons/index.ts';

// It sets a page up as it loads, and the form's table of fields needs none.
vi.mock('../web/app/site.ts', () => ({}));

test('the site knows which games have puzzles and a lesson on strategy', async () => {
  for (const { id } of games) {
    expect([WITH_PUZZLES.includes(id), WITH_STRATEGY.includes(id)], id).toEqual([
      (await loadPuzzles(id)).length > 0,
      'strategy' in lessonsOf(await loadGame(id)),
    ]);
  }
});

test('the Embed page offers every part and theme, and only the lessons that a game has', () => {
  expect(Object.keys(PARTS)).toEqual([...DEFAULT_SETTINGS.parts, ...STUDY_PARTS]);
  expect(FIELDS.theme.options.map(([name]) => name)).toEqual(['', ...Object.keys(THEMES)]);
  const lessonIn = (game) =>
    attributesOf({ ...newDesign(game, ''), kind: 'lesson', lesson: 'strategy' }).get('lesson');
  expect([lessonIn('sahmatloudi'), lessonIn('fetlar')]).toEqual(['strategy', '']);
});

test('embed-design-1.json opens whole, and a damaged design is left out', () => {
  const kept = JSON.parse(readFileSync('test/fixtures/embed-design-1.json', 'utf8'));
  const withField = (field) => readDesign({ ...kept, design: { ...kept.design, ...field } });
  expect(readDesign(kept)).toMatchObject(kept.design);
  expect([withField({ moves: 3 }).moves, withField({ kind: 'x' }), readDesign(null)]).toEqual([
    '',
    undefined,
    undefined,
  ]);
});
