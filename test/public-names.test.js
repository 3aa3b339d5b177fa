import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { games, loadGame } from '../web/boardlore-engine.ts';
import { BoardGame, defaultStrings } from '../web/boardlore.ts';
import { boardloreProgram } from '../web/command/program.ts';
import { THEMES } from '../web/elements/exhibit/themes.ts';
import { COLOURS } from '../web/frame/query.ts';
import { PACKS } from '../web/locales/packs.ts';
import { lessonsOf } from '../web/teaching/lessons/index.ts';
import { WORDS } from './public-names.ts';

const { parts, cssProperties, ...listed } = WORDS;

const PRESENT = {
  attributes: () => BoardGame.observedAttributes,
  strings: () => Object.keys(defaultStrings),
  games: () => games.map(({ id }) => id),
  themes: () => Object.keys(THEMES),
  languages: () => [...PACKS.keys()],
  frameColours: () => COLOURS,
  async lessons() {
    const names = async ({ id }) =>
      Object.keys(lessonsOf(await loadGame(id))).map((name) => `${id} ${name}`);
    return (await Promise.all(games.map(names))).flat();
  },
  options: () =>
    boardloreProgram().commands.flatMap((command) =>
      command.options.map(({ long }) => `${command.name()} ${long}`),
    ),
};

test.each(Object.entries(listed))('the documented %s exist', async (kind, names) => {
  const present = await PRESENT[kind]();
  expect(names.filter((name) => !present.includes(name))).toEqual([]);
});

test('the built script has the documented parts, and reads the documented CSS properties', () => {
  const script = readFileSync('dist/boardlore.all.js', 'utf8');
  const uses = [...parts.map((name) => `part="${name}`), ...cssProperties];
  expect(uses.filter((use) => !script.includes(use))).toEqual([]);
});
