// Particular cases of a session. `model.test.js` has the random ones.
import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { formatRecord, loadGame } from '../../web/boardlore-engine.ts';
import { sync } from '../../web/elements/play/sync.ts';
import { newGame, openRecord } from '../../web/elements/session/intents.ts';
import { receive } from '../../web/elements/share/receive.ts';
import { Library } from '../../web/elements/store/library.ts';
import { Review } from '../../web/elements/study/review.ts';
import { recordOf } from '../../web/records/record.ts';
import { setUp } from '../support/games.js';
import { Browser, STUDY, XONIN, fixture, open, useFakeTime } from './support.js';

beforeEach(useFakeTime);

test('a move that is overwritten as its tab closes comes back', async () => {
  const first = await open({ ...XONIN, computer: 'none' });
  await first.play('a1');
  const second = await open({ ...XONIN, computer: 'none' }, first.browser);
  first.session.match.play('d2', 'person');
  first.close();
  await second.play('g7');
  expect((await second.list()).map(({ record }) => record.moves.join(' ')).sort()).toEqual([
    'a1 d2',
    'a1 g7',
  ]);
});

test('a review is still there after a reload at an earlier turn, and nothing plays the game on', async () => {
  const { session, play, browser, close } = await open(XONIN);
  await play('a1 ?');
  session.match.resign();
  session.match.keepReview({});
  session.match.browse((cursor) => cursor.goToTurn(1));
  const text = formatRecord(session.match.timeline.record);
  close();
  await browser.settle();
  const again = (await open(XONIN, browser)).session;
  again.match.resume();
  await browser.wait(1000);
  expect([
    again.shows('review'),
    again.match.awaitsResume,
    formatRecord(again.match.timeline.record),
  ]).toEqual([true, false, text]);
});

test('Resign adds no variation, and a study has it only at the end of its main line', async () => {
  const { session, paste } = await open(STUDY);
  await paste('1. a1 {Why} d2 *');
  session.match.browse((cursor) => cursor.back());
  expect(session.match.canResign).toBe(false);
  const { session: game, play } = await open({ ...XONIN, computer: 'none' });
  await play('a1 d2');
  game.match.undo();
  game.match.resign();
  expect(formatRecord(game.match.timeline.record)).toContain('\n1. a1 1-0');
});

test('only an honest game is rated', async () => {
  const { position } = await setUp('xonin-shatar', { p1: 'a1 g7 d5 b2', p2: 'b4 f2 f6' });
  const outcomeOf = async (attributes, meddle) => {
    const tab = await open({ ...XONIN, ...attributes });
    await tab.play('? ?');
    await meddle?.(tab);
    tab.session.match.resign();
    return (await tab.list())
      .filter(({ isRated }) => isRated)
      .map(({ wasHelped }) => (wasHelped ? 'helped' : 'rated'))
      .join();
  };
  const hintInStudy = async ({ browser, session }) => {
    const study = await open(STUDY, browser);
    await browser.settle(study.session.openSaved(session.shown.revision.id, false));
    await browser.settle(study.session.match.suggest(async () => 'd2'));
  };
  const hintInCopy = async ({ browser, session }) => {
    const study = await open(STUDY, browser);
    await browser.settle(study.session.openSaved(session.shown.revision.id, false));
    study.session.match.annotate({ comment: 'What now?' });
    await browser.settle(study.session.match.suggest(async () => 'd2'));
  };
  const cancelledReview = ({ session }) => {
    const review = new Review(session.match);
    void review.run({ search: () => new Promise(() => {}) }, () => {});
    review.cancel();
  };
  const inStudy = async (tab) => {
    const study = await open(STUDY, tab.browser);
    await tab.browser.settle(study.session.openSaved(tab.session.shown.revision.id, false));
    study.session.match.resign('p2');
    await tab.browser.settle(newGame(tab.session));
  };
  expect([
    await outcomeOf({}),
    await outcomeOf({}, ({ session }) => session.match.suggest(async () => 'd2')),
    await outcomeOf({}, ({ session, play }) => (session.match.undo(), play('?'))),
    await outcomeOf({}, ({ session }) => session.choose({ computer: 'p1' })),
    await outcomeOf({}, ({ session }) => session.match.resign('p2')),
    await outcomeOf({}, hintInStudy),
    await outcomeOf({}, hintInCopy),
    await outcomeOf({}, cancelledReview),
    await outcomeOf({ position }),
    await outcomeOf({ moves: 'a1 d2' }),
    await outcomeOf({ opponent: (game) => game.legalMoves()[0] }),
    await outcomeOf({}, inStudy),
    await outcomeOf({}, ({ paste, play }) => paste('b2 b4').then(() => play('?'))),
  ]).toEqual([
    'rated',
    'helped',
    'helped',
    '',
    '',
    'helped',
    'helped',
    'helped',
    '',
    '',
    '',
    '',
    '',
  ]);
});

test('a rematch starts where the game did', async () => {
  const { session, browser } = await open(XONIN);
  const game = await setUp('xonin-shatar', { p1: 'a1 g7 d5', p2: 'b4 f2 f6' });
  await browser.settle(openRecord(session, recordOf(game)));
  await browser.settle(newGame(session, { from: 'same-start' }));
  expect(session.match.game.position).toBe(game.position);
});

test('one’s own link, met in other storage, can be taken up on the right side', async () => {
  const { session, browser } = await open(XONIN);
  const letter = recordOf(await loadGame('xonin-shatar', { moves: 'a1' }));
  letter.tags.Correspondence = 'abc';
  await browser.settle(receive(session, letter, true));
  const before = session.state;
  session.notices.shown.get('link').offer.run();
  expect([before, session.state, session.match.person]).toEqual(['playing', 'waiting', 'p1']);
});

test('a save whose last change was a comment at an earlier turn has taken nothing back', async () => {
  const { session, browser } = await open(XONIN, new Browser(JSON.parse(fixture('comment-2'))));
  await browser.settle(session.openSaved('commented', true));
  session.match.resign();
  expect(session.match.timeline.record.moves).toEqual(['a1', 'd2', 'g7', 'g4']);
});

test.each([
  ['is saved', 'k', 2],
  ['is not saved', undefined, 0],
])(
  'a game in play that %s is edited in a copy, and the notice leads back',
  async (_, storageKey, count) => {
    const { session, play, browser, list } = await open({
      ...XONIN,
      storageKey,
      controls: 'all',
      clock: '5+0',
    });
    await play('a1');
    const { details, playedMoves } = session.match.sheet;
    session.match.edit((sheet) => sheet.delete());
    await browser.wait(5000);
    expect([session.state, session.match.sheet.details, session.match.clock]).toEqual([
      'studying',
      {},
      undefined,
    ]);
    await browser.settle(session.notices.shown.get('fork').offer.run());
    const { sheet, clock, game } = session.match;
    expect([
      session.state,
      sheet.details,
      game.moves,
      clock.running,
      clock.leftFor('p1'),
      (await list()).length,
    ]).toEqual(['playing', { ...details, helped: true }, playedMoves, 'p1', 300_000, count]);
  },
);

test('the way back to a game in play stays while moves are tried in its copy', async () => {
  const { session, play, browser } = await open({ ...XONIN, controls: 'all' });
  await play('a1');
  const { playedMoves } = session.match.sheet;
  session.match.browse((cursor) => cursor.goToTurn(0));
  await play('g7 ? ?');
  expect(session.state).toBe('studying');
  await browser.settle(session.notices.shown.get('fork').offer.run());
  expect([session.state, session.match.game.moves]).toEqual(['playing', playedMoves]);
  expect([...session.notices.shown.keys()]).toEqual(['discard']);
});

test('after a reload in a copy, a notice still leads back to the game in play', async () => {
  const attributes = { ...XONIN, controls: 'all' };
  const { session, play, browser } = await open(attributes);
  await play('a1');
  const { playedMoves } = session.match.sheet;
  session.match.browse((cursor) => cursor.goToTurn(0));
  await play('g7');
  session.setPresence('absent');
  const { session: again } = await open(attributes, browser);
  expect([again.state, again.match.game.moves[0]]).toEqual(['studying', 'g7']);
  await browser.settle(again.notices.shown.get('discard').offer.run());
  expect([again.state, again.match.game.moves]).toEqual(['playing', playedMoves]);
});

test('a backup fails rather than leave out collections that cannot be read', async () => {
  const { library } = await open(XONIN);
  vi.spyOn(indexedDB, 'open').mockImplementationOnce(() => {
    throw new DOMException('The disk failed.', 'UnknownError');
  });
  await expect(library.backUp()).rejects.toMatchObject({ code: 'storage-failed' });
  expect(JSON.parse(await library.backUp()).collections).toEqual([]);
});

test('a damaged collection in a backup costs none of its games', async () => {
  const backup = JSON.parse(readFileSync('test/fixtures/backup-1.json', 'utf8'));
  const { store } = await open(XONIN);
  const text = JSON.stringify({ ...backup, collections: [{ heading: 7 }] });
  expect(await new Library(store).restore(text)).toEqual({
    added: Object.keys(backup.games).length,
    known: 0,
    unreadable: 1,
    collections: 0,
  });
});

test('the computer is not charged for time in which an earlier position is on show', async () => {
  const { session, play, browser } = await open({ ...XONIN, controls: 'all', clock: '1+0' });
  await play('a1');
  const { match } = session;
  match.play(match.game.legalMoves()[0], 'person');
  match.browse((cursor) => cursor.goToTurn(0));
  await play('a1');
  await browser.wait(61_000);
  expect([match.game.moves.length, match.timeline.record.result]).toEqual([2, null]);
});

test('a board for study looks through a game in play, and its copy only counts as help', async () => {
  const { session, play, browser, store } = await open({ ...XONIN, clock: '5+0' });
  await play('a1');
  session.setPresence('hidden');
  await browser.settle();
  const { id, text } = session.shown.revision;
  const study = await open(STUDY, browser);
  await browser.settle(study.session.openSaved(id, false));
  const { match } = study.session;
  match.undo();
  await study.play(match.timeline.record.moves[1]);
  expect([study.session.state, study.session.shown.revision.id, match.clock]).toEqual([
    'studying',
    id,
    undefined,
  ]);
  const before = store.readGame(id);
  match.annotate({ comment: 'Why?' });
  await study.play('?');
  const { record, clock, details } = store.readGame(id);
  expect([before.text, record, clock, details, (await study.list()).length]).toEqual([
    text,
    before.record,
    before.clock,
    { ...before.details, helped: true },
    2,
  ]);
});

test('a record from elsewhere becomes a study when the tools come, and a game when they go', async () => {
  const { session, paste, set } = await open({ ...XONIN, computer: 'none' });
  await paste('1. a1 d2 1-0');
  const states = [session.state];
  for (const controls of ['all', 'default'])
    states.push(await set({ controls }).then(() => session.state));
  expect(states).toEqual(['finished', 'studying', 'finished']);
});

describe('with a server', () => {
  async function served(attributes) {
    const tab = await open({ game: 'xonin-shatar', computer: 'none', side: 'p2', ...attributes });
    const heard = [];
    tab.session.events.on(
      ({ type, turn }) =>
        ['move', 'end', 'edit', 'show'].includes(type) && heard.push(turn?.move ?? type),
    );
    const { match } = tab.session;
    return { ...tab, match, tell: (state) => (sync(match, state), heard.splice(0)) };
  }

  test('sync plays, takes back and repeats without a restart', async () => {
    const { match, tell } = await served();
    expect([match.awaitsPerson, tell({ moves: 'a1' }), match.awaitsPerson]).toEqual([
      false,
      ['a1', 'edit'],
      true,
    ]);
    match.play('d2', 'person');
    tell({ moves: ['a1'] });
    expect([match.timeline.record.moves, match.canUndo, match.canRedo]).toEqual([
      ['a1'],
      false,
      false,
    ]);
    expect([tell({ moves: 'a1 d3 g7' }), tell({ moves: 'a1 d3 g7' })]).toEqual([
      ['d3', 'g7', 'edit'],
      [],
    ]);
    expect(() => tell({ moves: 'a1 d2 d2' })).toThrow(/3.*d2/);
    expect(match.game.moves).toEqual(['a1', 'd3', 'g7']);
  });

  test('its clock runs unseen and calls no flag, and its result stands until it says otherwise', async () => {
    const { match, tell, session, browser } = await served();
    const state = { moves: 'a1', clocks: { p1: 9000, p2: 2000 } };
    tell(state);
    session.setPresence('hidden');
    await browser.wait(1500);
    tell(state);
    expect(match.sheet.clock.leftFor('p2')).toBe(500);
    await browser.wait(5000);
    const result = { winner: null, reason: 'agreement' };
    expect([
      session.state,
      tell({ result }),
      tell({ result }),
      tell({ moves: 'a1' }),
      session.state,
    ]).toEqual(['playing', ['end', 'edit'], [], [], 'finished']);
    tell({ result: null });
    expect(session.state).toBe('playing');
  });

  test('the people at the board resign, whoever is to move', async () => {
    const { match } = await served();
    match.resign();
    expect(match.timeline.record.result).toEqual({ winner: 'p1', reason: 'resignation' });
  });
});

test.each([
  ['throws', () => Promise.reject(new Error('No net')), /No net/],
  ['plays an illegal move', async () => 'a1', /a1/],
  ['hangs', () => new Promise(() => undefined), /30 seconds/],
])('a bot that %s gives an error, and can be asked again', async (_, bot, message) => {
  const opponent = vi.fn(async () => 'd2').mockImplementationOnce(bot);
  const { session, play, errors, browser } = await open({ game: 'xonin-shatar', opponent });
  await play('a1');
  await browser.wait(31_000);
  expect(errors).toMatchObject([
    { code: 'opponent-failed', message: expect.stringMatching(message) },
  ]);
  session.match.retry();
  await browser.wait(300);
  expect(session.match.game.moves).toEqual(['a1', 'd2']);
  session.match.undo();
  expect([session.match.game.moves, session.state]).toEqual([[], 'playing']);
});

test('moves that a framework feeds back restart nothing, and clearing them does', async () => {
  const { session, play, set } = await open({ ...XONIN, computer: 'none', clock: '5+0' });
  const { match } = session;
  await play('a1 d2');
  for (const moves of ['a1', ['a1', 'd2'], 'a1 d2 g7']) await set({ moves });
  await set({ readonly: true });
  expect([session.match === match, match.game.moves, match.sheet.clock.leftFor('p2')]).toEqual([
    true,
    ['a1', 'd2', 'g7'],
    299_700,
  ]);
  await set({ moves: '', readonly: false });
  expect(session.match.game.moves).toEqual([]);
});

test('new times from a server do not make a bot start again', async () => {
  const opponent = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 700, 'd2')));
  const { session, browser } = await open({ game: 'xonin-shatar', opponent });
  for (const p2 of [9000, 8700, 8400]) {
    sync(session.match, { moves: 'a1', clocks: { p1: 9000, p2 } });
    await browser.wait(300);
  }
  expect([opponent.mock.calls.length, session.match.game.moves]).toEqual([1, ['a1', 'd2']]);
});
