// A random visitor with three tabs. The rules of `docs/saved-games.md` are checked after every step.
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { formatLink, formatRecord, loadGame, parseRecord } from '../../web/boardlore-engine.ts';
import { talliesOf } from '../../web/app/saved/progress.ts';
import { newGame, openRecord } from '../../web/elements/session/intents.ts';
import { letterOf } from '../../web/elements/share/correspondence.ts';
import { receive } from '../../web/elements/share/receive.ts';
import { Library } from '../../web/elements/store/library.ts';
import { recordOf, walk } from '../../web/records/record.ts';
import { Browser, useFakeTime } from './support.js';
import { Witness } from './witness.js';

const STEPS = Number(process.env.MODEL_STEPS ?? 1000);
const SEED = Number(process.env.MODEL_SEED ?? 1);
/** The first row wins, so games are short. */
const GAME = 'three-mens-morris';
const PLAY = { game: GAME, storageKey: 'play', level: 3 };
const PAGES = [PLAY, PLAY, { game: GAME, storageKey: 'study', computer: 'none', controls: 'all' }];
const COLUMNS = ['won', 'drawn', 'lost', 'helped'];

const one = (items, dice) => items[dice % items.length];
const textOf = ({ timeline }) => formatRecord(timeline.record);
const factOf = ({ record, details }) =>
  JSON.stringify([record.moves, record.result, details.players, details.friend]);
const timesOf = ({ sheet: { clock } }) => ['p1', 'p2'].map((side) => clock?.leftFor(side));
const familyOf = (id) => id?.split('~')[0];
const listOf = async (store) => (await new Library(store).list()).games;

function move({ session: { match } }, dice) {
  if (!match.awaitsPerson) return;
  const moves = match.game.legalMoves();
  const wins = moves.filter((each) => match.game.clone().play(each).rows.length);
  match.play(one(wins.length ? wins : moves, dice), 'person');
}

/** Rule 3. `change` is one edit. */
function checkUndoable(match, change) {
  const before = textOf(match);
  change();
  const after = textOf(match);
  if (after === before || match.sheet.kind === 'live') return;
  match.undo();
  expect(textOf(match)).toBe(before);
  match.redo();
  expect(textOf(match)).toBe(after);
}

async function randomGame(dice, turns) {
  const game = await loadGame(GAME);
  while (game.moves.length < turns && !game.result)
    game.play(one(game.legalMoves(), dice + 7 * game.moves.length));
  return recordOf(game);
}

const ACTIONS = {
  async move({ tab, browser }, dice) {
    const { match } = tab.session;
    if (match.live) move(tab, dice);
    else checkUndoable(match, () => move(tab, dice));
    await browser.wait(dice % 4 ? 300 : 0);
  },
  async playOn(world, dice) {
    for (let turn = 0; turn < 6; turn++) await ACTIONS.move(world, 4 * (dice + turn * turn) + 1);
  },
  // Rule 7: neither tab has heard of the other's move, and one of them may be closed at once.
  async race({ tabs, reopen, witness }, dice) {
    tabs.slice(0, 2).forEach((tab, index) => move(tab, dice + index));
    for (const { session } of tabs.slice(0, 2)) witness.raced.add(session.shown.revision?.id);
    if (dice % 2) await reopen(0);
  },
  // Rule 2.
  undo({ tab: { session, store }, witness }) {
    const { shown, match } = session;
    const id = shown.revision?.id;
    // The one exception to rule 1.
    if (witness.justResigned.has(match)) witness.facts.delete(id);
    const others = () =>
      store
        .names('boardlore-game:')
        .filter(
          (name) =>
            !name.includes(familyOf(id)) && !name.includes(familyOf(session.shown.revision?.id)),
        )
        .map((name) => store.text(name));
    const [before, start] = [others(), match.timeline.record.root];
    match.undo();
    expect([
      session.match.timeline.record.root === start,
      others().filter((text) => !before.includes(text)),
    ]).toEqual([true, []]);
  },
  redo: ({ tab }) => tab.session.match.redo(),
  // Rule 5.
  undoAndRedo({ tab: { session } }) {
    const { match } = session;
    if (!match.live?.isAtHead || !match.awaitsPerson || !match.canUndo) return;
    const before = [match.game.moves, timesOf(match), match.timeline.hasAhead];
    match.undo();
    match.redo();
    if (!before[2]) expect([match.game.moves, timesOf(match), false]).toEqual(before);
  },
  resign({ tab: { session }, witness }) {
    const { match } = session;
    if (!match.canResign || !match.hasPerson) return;
    const before = textOf(match);
    match.resign();
    if (match.hasDistantPlayer || match.timeline.record.result.reason === 'time') return;
    match.undo();
    expect(textOf(match)).toBe(before);
    match.resign();
    witness.justResigned.add(match);
    match.events.on(({ type }) => type === 'edit' && witness.justResigned.delete(match));
  },
  look: ({ tab }, dice) => tab.session.match.browse((cursor) => cursor.goToPlace(dice % 9)),
  resignForComputer({ tab: { session } }) {
    const { match } = session;
    if (match.sheet.kind !== 'live' || !match.person || match.hasDistantPlayer || !match.canResign)
      return;
    match.resign(match.person === 'p1' ? 'p2' : 'p1');
    match.browse(() => undefined);
  },
  resume: ({ tab }) => tab.session.match.resume(),
  hint: ({ tab }) => tab.session.match.suggest(async (game) => game.legalMoves()[0]),
  review({ tab: { session } }) {
    if (session.state === 'finished') session.match.keepReview({});
  },
  edit({ tab: { session } }, dice) {
    const { match } = session;
    if (!session.shows('moves')) return;
    const edits = [
      () => match.annotate({ comment: `note ${dice}` }),
      () => match.edit((sheet) => sheet.delete()),
      () => match.edit((sheet) => sheet.promote?.()),
      () => match.edit((sheet) => sheet.restoreDeleted()),
    ];
    checkUndoable(match, one(edits, dice));
  },
  async deleteTwice({ tab: { session }, tab, reopen, tabs }, dice) {
    const { match } = session;
    if (!session.shows('moves') || match.sheet.kind === 'live') return;
    const [before, known] = [textOf(match), match.timeline.deleted.length];
    for (const _ of [1, 2]) match.edit((sheet) => sheet.delete());
    const next =
      dice % 2 && !session.shown.isGuest ? (await reopen(tabs.indexOf(tab))).session.match : match;
    while (next.timeline.deleted.length > known) next.edit((sheet) => sheet.restoreDeleted());
    expect(textOf(next)).toBe(before);
  },
  side: ({ tab }, dice) => tab.session.choose({ computer: one(['p1', 'p2', 'p2', 'none'], dice) }),
  level: ({ tab }, dice) => tab.session.choose({ level: 1 + (dice % 9) }),
  clock: ({ tab }, dice) => tab.session.choose({ clock: one(['', '0.2+1', '1+0'], dice) }),
  newGame: ({ tab }) => newGame(tab.session),
  takeOffer: ({ tab }, dice) => one([...tab.session.notices.shown.values(), {}], dice).offer?.run(),
  async openSaved({ tab: { session, library } }, dice) {
    const saved = one((await library.list()).games, dice);
    if (saved) await session.openSaved(saved.id, dice % 2 === 0);
  },
  // Rule 4: a game goes on at the level at which it was left.
  async leaveAndContinue({ tab: { session }, browser }, dice) {
    if (!session.match.live?.details.players) return;
    const [id, level] = [session.shown.revision.id, 1 + (dice % 9)];
    session.choose({ level });
    await browser.settle(newGame(session, { choices: { level: 1 } }));
    await session.openSaved(id, true);
    expect(session.settings.level).toBe(level);
  },
  async paste({ tab, witness }, dice) {
    const { revision } = await openRecord(tab.session, await randomGame(dice, 1 + (dice % 8)));
    witness.pasted.push(revision.id);
  },
  invite: ({ tab }) => newGame(tab.session, { details: { friend: 'p2' } }),
  // Rule 8.
  async answerLink({ tab: { session } }, dice) {
    const { timeline, sheet, game } = session.match;
    if (!sheet.details.friend || timeline.hasAhead || !timeline.isOnMainLine) return;
    const letter = await parseRecord(await formatLink(letterOf(timeline)));
    expect([
      letter.moves,
      letter.result,
      Object.keys(letter.tags),
      formatRecord(letter).includes('{note'),
    ]).toEqual([game.moves, timeline.record.result, ['Correspondence'], false]);
    const answer = game.clone();
    if (dice % 5 === 0) answer.undo();
    if (!answer.result) answer.play(one(answer.legalMoves(), dice));
    await receive(session, Object.assign(recordOf(answer), { tags: letter.tags }), false);
  },
  // Rule 6.
  async backUp({ tab: { library, store }, witness }, dice) {
    const [text, games] = [await library.backUp(), await listOf(store)];
    const elsewhere = new Browser().openStore();
    await new Library(elsewhere).restore(text);
    const whole = (from, list) => list.map(({ id }) => [id, from.readGame(id).text]).sort();
    expect(whole(elsewhere, await listOf(elsewhere))).toEqual(whole(store, games));
    expect((await library.restore(text)).added).toBe(0);
    // An older backup changes no game that is here, and adds to no result.
    if (witness.oldBackup && dice % 2) await library.restore(witness.oldBackup);
    const ratedIn = (list) => list.filter(({ isRated }) => isRated).length;
    expect([whole(store, games), ratedIn(await listOf(store))]).toEqual([
      whole(elsewhere, games),
      ratedIn(games),
    ]);
    witness.oldBackup = witness.justResigned.size ? undefined : text;
  },
  reload: ({ tab, tabs, reopen }) => reopen(tabs.indexOf(tab)),
  hide({ tab }) {
    tab.isHidden = !tab.isHidden;
    tab.session.setPresence(tab.isHidden ? 'hidden' : 'seen');
  },
  // Rule 5.
  async wait({ tab, tabs, browser }, dice) {
    const before = tabs.map(({ session }) => timesOf(session.match));
    vi.setSystemTime(Date.now() + one([0, 3.6e6, -3.6e6], dice));
    expect(tabs.map(({ session }) => timesOf(session.match))).toEqual(before);
    const ms = one([300, 5000, 70_000, 900], dice);
    const { match } = tab.session;
    const player = match.awaitsPerson && match.sheet.clock?.running;
    const left = player && match.sheet.clock.leftFor(player);
    await browser.wait(ms);
    if (player && left > ms && tab.session.match === match)
      expect(match.sheet.clock.leftFor(player)).toBe(left - ms);
  },
};
const WEIGHTS = {
  move: 5,
  playOn: 3,
  edit: 3,
  look: 3,
  undo: 2,
  openSaved: 2,
  newGame: 2,
  wait: 2,
  answerLink: 2,
};

function linesIn({ record, deleted }) {
  const lines = new Set();
  for (const [start, root] of [
    [[], record.root],
    ...deleted.map(({ after, node }) => [after, { children: [node] }]),
  ]) {
    const path = [...start];
    for (const { node, depth } of walk(root)) {
      path.splice(start.length + depth - 1, Infinity, node.move);
      lines.add(String(path));
    }
  }
  return lines;
}

async function checkRules({ tabs, witness }) {
  const [{ store, library }] = tabs;
  const { games } = await library.list();
  const stored = games.map(({ id }) => {
    const text = store.text(`boardlore-game:${id}`);
    const game = witness.parsed.get(id + text) ?? store.readGame(id);
    witness.parsed.set(id + text, game);
    return Object.assign(game, {
      lines: game.lines ?? linesIn(game),
      fact: game.fact ?? factOf(game),
    });
  });
  const versionsOf = (id) => stored.filter((game) => familyOf(game.id) === familyOf(id));
  const faults = [];
  const require = (isTrue, ...fault) => isTrue || faults.push(fault);

  for (const [id, fact] of witness.facts)
    require(versionsOf(id).some((game) => game.fact === fact), 'rule 1', id, fact);
  for (const game of stored)
    // The list leaves out a game without moves, unless it has a comment.
    if (
      game.record.result &&
      game.record.moves.length &&
      (game.details.players ?? game.details.friend)
    )
      witness.facts.set(game.id, game.fact);
  for (const [id, moves] of witness.lines.values())
    require(versionsOf(id).some(({ lines }) => lines.has(String(moves))), 'rule 7', id, moves);

  for (const { id, computer } of games) {
    if (witness.pasted.includes(id)) require(!computer, 'rule 4: a pasted game has players', id);
    const counted = games.filter((each) => each.isRated && familyOf(each.id) === familyOf(id));
    require(counted.length < 2, 'rule 4: counted twice', id);
    if (id.includes('~')) witness.seen.add('second version');
  }
  // Which of two tabs' moves stands is the browser's choice, which the witness does not see.
  const plain = games.filter(({ id }) => versionsOf(id).length === 1 && !witness.raced.has(id));
  const cells = talliesOf(plain).flatMap((row) =>
    COLUMNS.flatMap((column) => Array(row[column]).fill(`${row.side} ${row.level} ${column}`)),
  );
  const expected = plain.flatMap(({ id }) => witness.histories.get(id)?.cell ?? []);
  require(String(cells.sort()) === String(expected.sort()), 'rule 4', cells, expected);
  for (const cell of cells) witness.seen.add(cell.split(' ')[2]);

  for (const { session, isHidden, errors } of tabs) {
    const { sheet, game, timeline } = session.match;
    witness.seen.add(session.state);
    require(!errors.length, 'error', errors);
    if (!sheet.clock?.running) continue;
    require(!isHidden && session.match.live, 'rule 5: a clock runs unseen');
    const onlyComputer =
      timeline.record.moves.length === 1 && sheet.details.players?.computer === 'p1';
    require(!onlyComputer ||
      sheet.details.unrated ||
      sheet.details.helped ||
      !game.moves.length, 'rule 5: a clock runs before a visitor came');
  }
  expect(faults).toEqual([]);
}

test(`the rules hold over ${STEPS} random steps`, { timeout: 120_000 + 100 * STEPS }, async () => {
  onTestFinished(useFakeTime());
  let steps = 0;
  const seen = new Set();
  const commands = Object.keys(ACTIONS).flatMap((name) =>
    Array(WEIGHTS[name] ?? 1).fill(
      fc.tuple(fc.constantFrom(0, 0, 1, 2), fc.nat(999)).map(([index, dice]) => ({
        check: () => true,
        toString: () => `${name}(tab ${index}, ${dice})`,
        async run(witness, world) {
          const tab = world.tabs[index];
          await world.browser.settle(ACTIONS[name]({ ...world, tab, witness }, dice));
          for (const { session } of world.tabs) await world.browser.settle(session.settled());
          await world.browser.settle(checkRules({ ...world, witness }));
          steps++;
        },
      })),
    ),
  );
  async function setUp() {
    vi.clearAllTimers();
    const [browser, witness] = [new Browser(), Object.assign(new Witness(), { seen })];
    const tabs = [];
    const reopen = async (index) => {
      tabs[index]?.close();
      await browser.settle();
      return (tabs[index] = witness.watch(await browser.openTab(PAGES[index])));
    };
    for (const index of PAGES.keys()) await reopen(index);
    return { model: witness, real: { browser, tabs, reopen } };
  }
  const runs = fc.commands(commands, { maxCommands: 100, size: 'max' });
  for (let seed = 1000 * SEED; steps < STEPS; seed++)
    await fc.assert(
      fc.asyncProperty(runs, (run) => fc.asyncModelRun(setUp, run)),
      { seed, numRuns: 10 },
    );
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'playing',
      'waiting',
      'finished',
      'studying',
      'won',
      'helped',
      'lost',
      'copy',
      'second version',
      'end by time',
      'end by resignation',
    ]),
  );
});
