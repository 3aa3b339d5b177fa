import { expect, test } from 'vitest';
import { formatLink, games, loadGame, loadPuzzles } from '../../web/boardlore-engine.ts';
import {
  embed,
  eventsOn,
  eventually,
  leave,
  ready,
  reload,
  scripts,
  secondTab,
  textOf,
} from '../support/browser.js';
import { pick, seededRandom } from '../support/games.js';

const ACTIONS = Number(process.env.STRESS_ACTIONS ?? 300);
const ROUNDS = 10;

const ids = games.map(({ id }) => id);
const puzzleSets = await Promise.all(ids.map((id) => loadPuzzles(id)));
const idsWithPuzzles = ids.filter((id, at) => puzzleSets[at].length);
const links = await Promise.all(
  [
    ['xonin-shatar', 'a1 d2 a4'],
    ['sahmatloudi', 'e2-c2'],
    ['nine-mens-morris', 'd2 d6 f4 b4'],
  ].map(async ([id, moves]) => formatLink(await loadGame(id, { moves: moves.split(' ') }))),
);

/** Runs in the page. Each action takes its choices from one of `dice`. */
async function act({ dice, ids, idsWithPuzzles, links }) {
  const element = board;
  const inside = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  for (const [kind, choice] of dice) {
    const one = (items) => items[Math.floor(choice * items.length)];
    const clickOne = (selector) =>
      one(
        inside(selector).filter(
          (node) => !/^(Download|Picture|Copy)/.test(node.textContent.trim()),
        ),
      )?.click();
    const actions = [
      ...Array(12).fill(() => clickOne('[data-point][aria-disabled="false"]')),
      ...Array(4).fill(() => clickOne('button.control, .move, .variant')),
      () => element.undo(),
      () => (element.level = one([1, 3, 5, 9, 10])),
      () => (element.computer = one(['p1', 'p2', 'p2', 'both', 'none'])),
      () => {
        const game = ids[Math.floor((choice / 0.3) * ids.length)];
        if (game) Object.assign(element, { game, lesson: false, puzzle: false });
      },
      () => {
        const lessons = ids.map((game) => ({ game, lesson: true }));
        const puzzles = idsWithPuzzles.map((game) => ({ game, puzzle: true }));
        const modes = [...lessons, ...Array(6).fill(puzzles).flat(), ...Array(120).fill({})];
        Object.assign(element, { lesson: false, puzzle: false }, one(modes));
      },
      () => (element.clock = one(['0.02+0', '0.1+1', '5+3', ''])),
      () => (document.documentElement.lang = one(['en', 'en', 'fi', 'mn', 'de', 'tlh'])),
      () => choice < 0.3 && (location.hash = links[Math.floor((choice / 0.3) * links.length)]),
      () => (element.controls = one(['all', 'all', 'default'])),
      async () => {
        element.remove();
        if (choice < 0.5) await new Promise((resume) => setTimeout(resume, 5));
        document.body.append(element);
      },
      () => {
        const clipboardData = new DataTransfer();
        clipboardData.setData(
          'text',
          one(['[Game "tablut"]\ne2-c2 (d1-d2) e3-d3', 'a1 d2', '[Game "fettas"]\na1 a1']),
        );
        inside('[data-point]')[0]?.dispatchEvent(
          new ClipboardEvent('paste', { clipboardData, bubbles: true }),
        );
      },
      () => new Promise((resume) => setTimeout(resume, 450 * choice)),
    ];
    await actions[Math.floor(kind * actions.length)]();
    await new Promise((resume) => setTimeout(resume));
  }
}

test(
  `a random user's ${ACTIONS} actions cause no error, stale move, stuck search or growing memory`,
  { timeout: 120_000 + 100 * ACTIONS },
  async () => {
    const page = await embed(
      '<board-game game="xonin-shatar" controls="all" storage-key="stress"></board-game>',
    );
    await page.evaluate(() => {
      // A computer's move must come for a side that it plays; an illegal one would throw.
      board.addEventListener('move', function ({ detail: { source, player, move } }) {
        const isStale =
          this.currentGame.moves.at(-1) !== move ||
          (source === 'computer' && ![player, 'both'].includes(this.computer));
        if (isStale) events.push(['error', `stale ${move}`]);
      });
    });
    const devtools = await page.context().newCDPSession(page);
    const random = seededRandom(Number(process.env.STRESS_SEED ?? 1));
    const heapMb = [];
    for (let round = 0; round < ROUNDS; round++) {
      await page.evaluate(act, {
        ids,
        idsWithPuzzles,
        links,
        dice: Array.from({ length: ACTIONS / ROUNDS }, () => [random(), random()]),
      });
      await page.evaluate(() => {
        document.documentElement.lang = 'en';
        Object.assign(board, { computer: 'p2', level: 3 });
      });
      await ready(page);
      await eventually(() => textOf(page, 'status')).not.toContain('thinking');
      await page.requestGC();
      heapMb.push((await devtools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20);
    }
    const sources = (await eventsOn(page, 'move')).map(({ source }) => source);
    console.info(
      `${sources.length} moves; heap after each tenth: ${heapMb.map((size) => size.toFixed(1)).join(', ')} MB`,
    );
    expect(sources).toEqual(expect.arrayContaining(['person', 'computer']));
    expect(await eventsOn(page, 'error')).toEqual([]);
    expect(heapMb.at(-1) - heapMb[ROUNDS / 2]).toBeLessThan(4);
  },
);

test(
  'a random user with two tabs, reloads and Back loses no game',
  { timeout: 120_000 + 400 * ACTIONS },
  async () => {
    const first = await embed(
      '<board-game game="xonin-shatar" level="1" controls="all" storage-key="tabs"></board-game>',
    );
    const tabs = [first, await secondTab(first)];
    const random = seededRandom(Number(process.env.STRESS_SEED ?? 1));
    const made = new Set();
    const click = (page, name) =>
      page.getByRole('button', { name, exact: true }).first().dispatchEvent('click');
    const move = async (page) => {
      const line = await page.evaluate(async (choice) => {
        await board.ready;
        const legal = board.currentGame.legalMoves();
        const played = await board.play(legal[Math.floor(choice * legal.length)]).catch(() => {});
        return played && board.currentGame.moves.join(' ');
      }, random());
      if (line) made.add(line);
    };
    const actions = [
      ...Array(9).fill(move),
      ...['Undo', 'Undo', 'Redo', 'New game', 'Flip', 'Start', 'Make main line'].map(
        (name) => (page) => click(page, name),
      ),
      (page) => page.evaluate('board.resign()'),
      () => Promise.all(tabs.map(move)),
      (page) => page.getByLabel('Level').selectOption(pick(random, ['1', '2'])),
      (page) => page.getByLabel('You play').selectOption(pick(random, ['p1', 'p2', 'none'])),
      reload,
      async (page) => {
        const goBack = await leave(page);
        await move(tabs.find((tab) => tab !== page));
        await goBack();
      },
    ];
    const storeIn = (page) =>
      page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
    for (let count = 0; count < ACTIONS / 5; count++) {
      await pick(random, actions)(pick(random, tabs));
      // The browser needs some milliseconds to tell the other tab, and no hand is quicker than that.
      await eventually(async () => new Set(await Promise.all(tabs.map(storeIn))).size).toBe(1);
    }

    const roots = await first.evaluate(`import('${scripts.origin}/boardlore.js')
      .then(({ savedGames }) => savedGames.list())
      .then(({ games }) => games.map(({ record }) => record.root))`);
    const holds = (node, [next, ...rest]) =>
      !next || node.children.some((child) => child.move === next && holds(child, rest));
    expect(made.size).toBeGreaterThan(ACTIONS / 25);
    expect([...made].filter((line) => !roots.some((root) => holds(root, line.split(' '))))).toEqual(
      [],
    );
  },
);
