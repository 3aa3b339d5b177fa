import { expect, test } from 'vitest';
import {
  embed,
  eventually,
  movesOn,
  point,
  press,
  reload,
  textOf,
  untilTurn,
} from '../support/browser.js';

const times = (page) => page.getByRole('timer').allInnerTexts();

/** The page's monotonic clock stands still until `spend` moves it, and no timer is told. */
async function withClock(attributes) {
  const page = await embed(`<board-game game="xonin-shatar" ${attributes}></board-game>`, {
    before: (fresh) => fresh.addInitScript('window.spent = 0; performance.now = () => spent'),
  });
  return [page, (seconds) => page.evaluate(`spent += ${1000 * seconds}`)];
}

test('the clock starts with the first move, adds its increment, and stops while the page is away', async () => {
  const [page, spend] = await withClock('computer="none" clock="5+3" storage-key="k"');
  await spend(100);
  await point(page, 'a1').click();
  expect(await times(page)).toEqual(['5:00', '5:00']);
  await spend(20);
  await point(page, 'd2').click();
  await spend(50);
  const hide = (value) =>
    page.evaluate(`Object.defineProperty(document, 'hidden', { value: ${value}, configurable: true })
      .dispatchEvent(new Event('visibilitychange'))`);
  await hide(true);
  await spend(600);
  await hide(false);
  await spend(10);
  await reload(page);
  expect(await times(page)).toEqual(['4:43', '4:00']);
  const { tags, root } = await page.evaluate(() => board.record);
  expect([tags.TimeControl, root.children[0].children[0].comment]).toEqual([
    '300+3',
    '[%clk 0:04:43]',
  ]);
});

test('a flag falls by itself against the computer, which keeps to its own time', async () => {
  const page = await embed(
    '<board-game game="sahmatloudi" level="10" clock="0.05+0"></board-game>',
  );
  await page.evaluate(() => board.play('e2-c2'));
  await eventually(() => textOf(page, 'status')).toBe('Defenders win. Attackers ran out of time.');
  await page.getByText('The computer wins').waitFor();
  expect(await movesOn(page)).toHaveLength(2);
});

test('a clock that is chosen during a game waits for the next', async () => {
  const page = await embed('<board-game game="xonin-shatar" level="1"></board-game>');
  await point(page, 'a1').click();
  await untilTurn(page, 2);
  await page.getByLabel('Clock').selectOption('3+2');
  expect(await times(page)).toEqual([]);
  await press(page, 'New game');
  await eventually(() => times(page)).toEqual(['3:00', '3:00']);
});

test('a wrong clock is named', async () => {
  const page = await embed('<board-game game="xonin-shatar" clock="soon"></board-game>');
  expect(await textOf(page, 'error')).toMatch(/clock: .*"5\+3".*soon/);
});
