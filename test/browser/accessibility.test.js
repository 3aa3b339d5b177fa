import { expect, test } from 'vitest';
import {
  axeFindings,
  embed,
  eventsOn,
  eventually,
  playToEnd,
  point,
  press,
  textOf,
} from '../support/browser.js';
import { pick, seededRandom } from '../support/games.js';

const COLOUR_RULES = { runOnly: ['color-contrast', 'link-in-text-block'] };

const focused = (page) => page.evaluate(() => board.shadowRoot.activeElement?.dataset.point);
const spoken = (page) => page.getByRole('log').innerText();

test('a whole game with a clock is played by keyboard, and told in the live region', async () => {
  const page = await embed(
    '<board-game game="brandubh" level="6" seed="1" clock="60+5"></board-game>',
  );
  await page.keyboard.press('Tab');
  const random = seededRandom(1);
  async function choose(name) {
    for (let presses = 0; (await focused(page)) !== name; presses++) {
      expect(presses).toBeLessThan(50);
      await page.keyboard.press('PageDown');
    }
    await page.keyboard.press('Enter');
  }
  await playToEnd(page, choose, (legal) => pick(random, legal));
  expect(await eventsOn(page, 'gameover')).toHaveLength(1);
  expect(await spoken(page)).toMatch(
    /Defenders moved \w+ to \w+\.\s+Defenders win\. The king has escaped\.$/,
  );
});

test.each(['xonin-shatar', 'six-penny-madell', 'gurgaldaj', 'zurgaan-tal'])(
  'arrow keys reach every point of %s',
  async (id) => {
    const page = await embed(`<board-game game="${id}" computer="none"></board-game>`);
    const missed = await page.evaluate(() => {
      const buttons = [...board.shadowRoot.querySelectorAll('[data-point]')];
      const reached = new Set([buttons[0]]);
      for (const button of reached) {
        for (const key of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight']) {
          button.focus();
          button.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
          reached.add(board.shadowRoot.activeElement);
        }
      }
      return buttons.length - reached.size;
    });
    expect(missed).toBe(0);
  },
);

test('points and pieces are named, and captures are told', async () => {
  const page = await embed(
    '<board-game game="sahmatloudi" computer="none" moves="a4-d4 g5-g3"></board-game>',
  );
  await point(page, 'i4').click();
  const labels = await Promise.all(
    ['e5', 'i4', 'f4', 'a1'].map((name) => point(page, name).getAttribute('aria-label')),
  );
  expect(labels).toEqual([
    'e5, throne, jarl',
    'i4, attacker, selected',
    'f4, empty, legal target',
    'a1, empty',
  ]);
  await point(page, 'f4').click();
  expect(await spoken(page)).toContain('Attackers moved i4 to f4. Captured e4.');
});

test('axe finds nothing in any state, in light, dark and forced colours', async () => {
  const page = await embed(
    `<style>:root { color-scheme: light dark }</style><board-game game="xonin-shatar" computer="none" controls="all" moves="a1 d2 a4 d3"></board-game>
     <board-game game="tablut" readonly moves="e2-c2"></board-game><board-game game="chess"></board-game>`,
    // Colours that fade from one scheme to the next would be measured halfway.
    { reducedMotion: 'reduce' },
  );
  for (const summary of await page.locator('summary').all()) await summary.click();
  const states = [
    () => point(page, 'a7').click(),
    () =>
      point(page, 'd2')
        .click()
        .then(() => page.evaluate('board.resign()')),
    () => press(page, 'Review the game').then(() => page.getByRole('slider').waitFor()),
    () => press(page, 'Open').then(() => press(page, 'Edit the board')),
    () =>
      press(page, 'Use this position').then(() =>
        page.evaluate(() => Object.assign(board, { computer: 'both', level: 10 }).ready),
      ),
  ];
  for (const enter of states) {
    await enter();
    await page.emulateMedia({ colorScheme: 'light', forcedColors: 'none' });
    expect(await axeFindings(page)).toEqual([]);
    for (const media of [
      { colorScheme: 'dark' },
      { colorScheme: 'light', forcedColors: 'active' },
    ]) {
      await page.emulateMedia(media);
      expect(await axeFindings(page, COLOUR_RULES), JSON.stringify(media)).toEqual([]);
    }
  }
});

test('the sides differ in shape, and in forced colours they are black and white', async () => {
  const page = await embed('<board-game game="sahmatloudi"></board-game>', {
    forcedColors: 'active',
  });
  const looks = (side) =>
    page
      .locator(`[part="piece ${side}"]`)
      .first()
      .evaluate((piece) => [
        piece.querySelectorAll('circle').length,
        getComputedStyle(piece.querySelector('.body')).fill,
      ]);
  expect([await looks('p1'), await looks('p2')]).toEqual([
    [1, 'rgb(0, 0, 0)'],
    [3, 'rgb(255, 255, 255)'],
  ]);
});

test.each([
  ['no-preference', true],
  ['reduce', false],
])('with motion set to %s, animation is %s', async (reducedMotion, isAnimated) => {
  const page = await embed(
    '<board-game game="sahmatloudi" computer="none" moves="a4-d4 g5-g3"></board-game>',
    { reducedMotion },
  );
  const running = await page.evaluate(async () => {
    await board.play('i4-f4');
    await board.ready;
    return board.shadowRoot.getAnimations().length;
  });
  expect(running > 0).toBe(isAnimated);
});

test('it takes no keys or focus that were aimed elsewhere', async () => {
  const page = await embed(
    '<input><board-game game="xonin-shatar" computer="both" level="1" controls="all"></board-game>',
  );
  await page.locator('main > input').focus();
  await page.keyboard.type('ac');
  await eventually(() => eventsOn(page, 'move')).toHaveProperty('1');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.type('b');
  expect(await page.locator('main > input').inputValue()).toBe('abc');
  expect(await textOf(page, 'status')).not.toContain('waits');
});
