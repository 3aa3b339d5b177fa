import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { familyOf } from '../../web/app/families/index.ts';
import { ENGINE_PLAY, RANDOM_PLAY } from '../../web/lab/defaults.ts';
import { Draft } from '../../web/app/lab/draft.ts';
import { labelOf } from '../../web/app/lab/labels.ts';
import { queryOf, readExperiment, settingsFor } from '../../web/app/lab/experiment.ts';
import { parsePlayer } from '../../web/lab/players.ts';
import { storedResult } from '../../web/app/lab/stored.ts';
import { summaryOf, verdictOf } from '../../web/app/lab/verdict.ts';
import { conceptsOf } from '../../web/app/lore/concepts.ts';
import { findGames } from '../../web/app/lore/finder.ts';
import { PACKS } from '../../web/locales/packs.ts';
import { differences } from '../../web/app/lore/similar.ts';
import { BoardloreError, createEngine, games, loadGame } from '../../web/boardlore-engine.ts';

const info = (id) => games.find((game) => game.id === id);
const rules = (id) => info(id).ruleset;

describe('a verdict', () => {
  const errors = { p1Score: 0.05, completion: 0.05, turns: 2, skill: 0.05 };
  const sound = {
    games: 100,
    p1Score: 0.55,
    completion: 0.9,
    draws: 0.1,
    unfinished: 0,
    turns: 50,
    skill: 0.8,
    forcedWin: null,
    errors,
  };
  const verdict = (changes) => verdictOf(rules('brandubh'), { ...sound, ...changes });

  test.each([
    [{}, 'Plausible', '90% of the games are won'],
    [{ forcedWin: { winner: 'p2', turns: 6 } }, 'Forced win', 'the defenders within 6 turns'],
    [{ p1Score: 0.68 }, 'Plausible', 'might still show it to be lopsided'],
    [{ games: 19 }, 'Too early to say', '20 games'],
    [{ p1Score: 0.2 }, 'Lopsided', '80% of the points go to the defenders'],
    [{ p1Score: 0.72 }, 'Borderline', '72% of the points'],
    [{ completion: 0.2, draws: 0.8 }, 'Drawish', 'Nobody wins 80%'],
    [{ completion: 0.2, unfinished: 0.7 }, 'Endless', 'Nobody wins 80%'],
    [{ turns: 7 }, 'Very short', '7 turns'],
    [{ turns: 400 }, 'Very long', '400 turns'],
    [{ turns: 301 }, 'Borderline', '301 turns'],
    [{ skill: 0.54 }, 'Skill not shown', '54%'],
    [{ skill: null }, 'Chance alone', '90%'],
  ])('follows from %j', (changes, label, words) => {
    expect(verdict(changes)).toMatchObject({ label, reasons: expect.stringContaining(words) });
  });

  test('of several games names the sound ones', () => {
    const verdicts = [{ p1Score: 0.68 }, { p1Score: 0.72 }, { turns: 7 }].map((each, at) => [
      'ABC'[at],
      verdict(each),
    ]);
    expect(summaryOf(verdicts)).toBe(
      'At this strength, A rewards thought and shows no fault. These games do not rule out that A is lopsided. The figures leave the question open for B. 1 of 3 has a clear fault: very short.',
    );
  });
});

test('every game has stored results', () => {
  expect(
    games
      .map(({ id }) => id)
      .filter((id) => storedResult(id, ENGINE_PLAY)?.games !== ENGINE_PLAY.games),
  ).toEqual([]);
});

// The family's quickest game. If this fails, run `npm run lab:store -- FAMILY`.
test.each([
  ['sahmatloudi', RANDOM_PLAY],
  ['brandubh', ENGINE_PLAY],
  ['altan-xaraacaj', ENGINE_PLAY],
  ['sahmatloudi-6', ENGINE_PLAY],
])('a survey of %s with %j still gives the stored figures', async (id, settings) => {
  const engine = await createEngine();
  const options = { ...settings, player: parsePlayer(settings.player) };
  const { turns, p1Score } = await engine.survey(await loadGame(id), options);
  engine.dispose();
  expect(storedResult(id, settings)).toMatchObject({ turns, p1Score });
});

describe('a draft', () => {
  test.each(games)('of $id has a field for every rule, and starts unchanged', (game) => {
    const keys = new Set(familyOf(game.ruleset).fields.map(({ key }) => key.split('.')[0]));
    expect([...keys, 'family', 'name'].sort()).toEqual(Object.keys(game.ruleset).sort());
    expect(new Draft(game).rules).toEqual({ base: game.id });
  });

  test('keeps its pieces and throne in place on another size of board, and can go back', async () => {
    const draft = new Draft(info('brandubh'));
    draft.set('size', '9');
    expect((await loadGame(draft.rules)).ruleset).toMatchObject({
      start: '/4t4/4t4/9/4T4/tt1TKT1tt/4T4/9/4t4/4t4/',
      throne: { squares: ['e5'] },
      corners: { squares: ['a1', 'i1', 'a9', 'i9'] },
    });
    for (const size of ['5', '7']) draft.set('size', size);
    expect(draft.rules).toEqual({ base: 'brandubh' });
  });

  test('moves the one king, and takes a piece off at the second stroke', () => {
    const draft = new Draft(info('brandubh'));
    for (const [point, brush] of [
      ['b2', 'K'],
      ['d1', 't'],
      ['a1', 'corners.squares'],
    ])
      draft.paint(point, brush);
    expect(draft.rules).toEqual({
      base: 'brandubh',
      start: '/7/1K1t3/3T3/ttT1Ttt/3T3/3t3/3t3/',
      corners: { squares: ['g1', 'a7', 'g7'] },
    });
  });

  test('takes any text, comes back from its address, and is playable or has a field at fault', async () => {
    const text = fc.oneof(
      fc.string(),
      fc.nat(14).map(String),
      fc.constantFrom('', 'a1 d4', '/5/5/K3t/5/5/'),
    );
    const edits = fc.array(fc.tuple(fc.nat(), text), { maxLength: 3 });
    const property = fc.asyncProperty(fc.constantFrom(...games), edits, async (game, changes) => {
      const draft = new Draft(game);
      const typed = draft.fields.filter(({ kind }) =>
        ['text', 'number', 'layout', 'points'].includes(kind),
      );
      for (const [at, entry] of changes) draft.set(typed[at % typed.length].key, entry);
      expect(Draft.read(JSON.stringify(draft.rules)).rules).toEqual(draft.rules);
      await loadGame(draft.rules).catch((error) => {
        expect(error).toBeInstanceOf(BoardloreError);
        expect(draft.fields.map(({ key }) => key)).toContain(error.field.replace(/\[.*/, ''));
      });
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

test('an address keeps what is sound in it, and tells the rest', async () => {
  const variant = JSON.stringify({ base: 'fettas', name: 'A&B=#', pieces: 7 });
  const sound = new URLSearchParams({
    game: 'tablut',
    rules: variant,
    player: 'level:3',
    games: '12',
  });
  const read = await readExperiment(new URLSearchParams(`${sound}&game=chess&rules={&seed=-1`));
  expect(read.problems).toEqual(
    ['"chess"', 'garbled', 'Seed'].map((words) => expect.stringContaining(words)),
  );
  expect(Object.fromEntries(queryOf(read))).toEqual({
    ...Object.fromEntries(sound),
    game: 'sahmatloudi',
    maxTurns: '2500',
    seed: '1',
  });
});

test('an address keeps where each survey was stopped', async () => {
  const query =
    'game=brandubh&game=fettas&game=fetlar&player=random&games=100&maxTurns=9&seed=1&stopped=7%2C%2C30';
  const read = await readExperiment(new URLSearchParams(query));
  expect(read.subjects.map((subject) => settingsFor(read, subject).games)).toEqual([7, 100, 30]);
  expect(String(queryOf(read))).toBe(query);
});

test.each([
  [['tablut-ashton'], 'Won by the attackers'],
  [['fettas'], 'Won by the first player'],
  [['fettas', 'tablut-ashton'], 'Won by the first player (in tafl, the attackers)'],
])('for %j, the wins of p1 are "%s"', (ids, label) => {
  expect(labelOf('p1Wins', ids.map(rules))).toBe(label);
});

test('a draft in which a row wins offers nothing about removals', () => {
  const draft = new Draft(info('lasker-morris'), { losesAt: 1, rowWins: true });
  const idle = draft.fields.filter((field) => draft.isIdle(field)).map(({ key }) => key);
  expect([idle, draft.rules]).toEqual([
    ['removal', 'losesAt', 'exactlyThree'],
    { base: 'lasker-morris', rowWins: true },
  ]);
});

test('a draft whose king must reach a corner gets corners', async () => {
  const draft = new Draft(info('sahmatloudi'));
  draft.set('escape', 'corner');
  expect((await loadGame(draft.rules)).ruleset.corners.squares).toEqual(['a1', 'i1', 'a9', 'i9']);
});

test('concepts and differences are read from the rules', () => {
  expect(conceptsOf(rules('mlabalaba'))).toEqual([
    'placing',
    'stepping',
    'flying',
    'mills',
    'sheltering rows',
    'attrition',
  ]);
  expect(conceptsOf(rules('sea-battle'))).toEqual([
    'sliding',
    'custodial capture',
    'unequal sides',
    'escape to the edge',
    'encirclement',
    'blockade',
  ]);
  expect(differences(rules('xonin-shatar'), rules('tule-paid'))).toEqual([
    'A mill removes: any piece (instead of only a piece outside mills).',
  ]);
  for (const own of games) {
    expect(games.filter((other) => !differences(own.ruleset, other.ruleset).length)).toEqual([own]);
  }
});

test.each([
  ['q=Morabaraba', ['mlabalaba']],
  ["q=SIX men's", ['six-mens-morris']],
  ['q=sapmi', ['tablut-smith']],
  ['q=lapland&family=tafl', ['sahmatloudi', 'tablut-smith']],
  ["q=9 men's", ['nine-mens-morris']],
  ['q=Finland&family=tafl', ['sahmatloudi', 'tablut-smith']],
  ['q=viking ireland', ['brandubh']],
  ['q=welsh', ['tawlbwrdd']],
  ['q=sahmatloudi 7', ['sahmatloudi-7']],
  ['region=Africa&concept=flying', ['mlabalaba', 'mulabalaba']],
  ['family=tafl&status=modern&region=constructor&q=fort', ['copenhagen']],
  ['q=<b>(chess960', []],
])('the gallery finds for %s', (query, ids) => {
  expect(findGames(new URLSearchParams(query)).map(({ id }) => id)).toEqual(ids);
});

test('the gallery finds a game by its name in each language', async () => {
  const names = [];
  for (const pack of PACKS.values())
    names.push(
      ...Object.entries((await pack.load()).default).filter(([key]) => key.startsWith('names.')),
    );
  expect(names).toContainEqual(['names.Nine Men’s Morris', 'Mylly']);
  for (const [key, q] of names)
    expect(
      findGames(new URLSearchParams({ q })).map(({ name }) => `names.${name}`),
      q,
    ).toContain(key);
});
