import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createEngine, games, loadGame } from '../web/boardlore-engine.ts';
import { BoardGame, defaultStrings } from '../web/boardlore.ts';

const read = (path) => readFileSync(path, 'utf8');
const found = (text, pattern) =>
  [...new Set([...text.matchAll(pattern)].map(([, name]) => name))].sort();
const exported = (entry) =>
  found(read(entry), /^export (?:type )?\{([^}]*)\}/gm)
    .flatMap((names) => names.replaceAll('type ', '').match(/\w+/g))
    .sort();
const element = read('web/elements/board-game.ts');

/** The members of a class, but for those that Lit calls and those marked internal. */
function members(instanceClass, source) {
  const hidden = found(read(source), /(?:@internal[^]*?\*\/\s+(?:get )?|override )(\w+)/g);
  return Object.getOwnPropertyNames(instanceClass.prototype)
    .filter((name) => name !== 'constructor' && !hidden.includes(name))
    .sort();
}

test('the public surface is as recorded', async () => {
  const engine = await createEngine();
  engine.dispose();
  const surface = {
    boardlore: exported('web/boardlore.ts'),
    'boardlore/engine': exported('web/boardlore-engine.ts'),
    Game: members((await loadGame('tablut')).constructor, 'web/engine/rules/game.ts'),
    Engine: members(engine.constructor, 'web/engine/engine.ts'),
    BoardGame: members(BoardGame, 'web/elements/board-game.ts'),
    attributes: BoardGame.observedAttributes.toSorted(),
    events: found(element, /@fires \S+ (\w+)/g),
    parts: found(element, /@csspart (\w+)/g),
    cssProperties: found(element, /@cssprop (\S+)/g),
    strings: Object.keys(defaultStrings).sort(),
    errorCodes: found(read('web/games/errors.ts'), /\| '(.*)'/g),
    games: games.map(({ id }) => id),
  };
  await expect(`${JSON.stringify(surface, undefined, 2)}\n`).toMatchFileSnapshot(
    'fixtures/surface.json',
  );
});

test('the documented parts and CSS properties are the ones that the element has', () => {
  const files = readdirSync('web/elements', { recursive: true }).filter((name) =>
    name.endsWith('.ts'),
  );
  const sources = files.map((name) => read(`web/elements/${name}`)).join('\n');
  expect(found(sources, /\spart="(\w+)/g)).toEqual(found(element, /@csspart (\w+)/g));
  expect(found(sources, /var\(\s*(--boardlore-[\w-]+)/g)).toEqual(
    found(element, /@cssprop (\S+)/g),
  );
});
