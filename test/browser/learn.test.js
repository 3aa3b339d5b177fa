import { expect, test } from 'vitest';
import { loadPuzzles } from '../../web/boardlore-engine.ts';
import {
  axeFindings,
  clickPoints,
  embed,
  eventually,
  movesOn,
  point,
  press,
  reload,
  site,
  textOf,
  visit,
  isInView,
} from '../support/browser.js';
import { setUp } from '../support/games.js';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
const until = (page, phase) => page.locator(`.trainer.${phase}`).waitFor();
const spoken = (page) => page.getByRole('log').textContent();
const hearSolved = (page) =>
  page.evaluate(() => {
    window.solved = [];
    document.addEventListener('solved', ({ detail }) => solved.push(detail));
  });

async function tap(page, move) {
  await until(page, 'asking');
  for (const name of move.split(/[-x]/)) await point(page, name).tap();
}

function file(name, body) {
  site.pages.set(`/${name}`, { body });
  return `/${name}`;
}

test('a lesson is played by touch, survives a reload, and ends in a game at level 1', async () => {
  const page = await embed(
    '<board-game game="sahmatloudi" lesson storage-key="k"></board-game>',
    PHONE,
  );
  await tap(page, 'e3-b3');
  await press(page, 'Next');
  expect(await spoken(page)).toContain('Marked on the board: c3.');
  await tap(page, 'g3-g4');
  await until(page, 'wrong');
  expect(await spoken(page)).toContain('That captures nothing. Bring a piece to d3.');
  expect(await isInView(page, '.trainer .primary')).toBe(true);
  expect(await axeFindings(page)).toEqual([]);
  await reload(page);
  expect(await textOf(page, 'status')).toBe('Capture');
  await hearSolved(page);
  await tap(page, 'g3-d3');
  expect(await page.evaluate(() => solved)).toEqual([
    { kind: 'lesson', number: 2, count: 7, wrongTries: 0, hints: 0 },
  ]);
  await press(page, 'Next');
  for (let step = 3; step < 7; step++) await press(page, 'Skip');
  await tap(page, 'b4-e4');
  await press(page, 'Play the defenders');
  await eventually(() => movesOn(page)).toHaveLength(1);
  await reload(page);
  expect(
    await page.evaluate(() => [board.level, board.computer, board.currentGame.moves.length]),
  ).toEqual([1, 'p1', 1]);
  await page.evaluate(() => (document.body.style.paddingBottom = '100vh'));
  await page.evaluate(() => scrollTo(0, 400));
  await press(page, 'Take the lesson again');
  await eventually(() => isInView(page, '.stage')).toBe(true);
  expect(await textOf(page, 'status')).toBe('Make a move');
});

test('a double click on Next does not press the Back that takes its place', async () => {
  const page = await embed('<board-game game="xonin-shatar" lesson></board-game>', PHONE);
  await press(page, 'Skip');
  await tap(page, 'g1xb4');
  const next = page.getByRole('button', { name: 'Next' });
  const { width, height } = await next.boundingBox();
  await next.dblclick({ position: { x: width - 8, y: height / 2 } });
  expect(await textOf(page, 'status')).toBe('Block a row');
});

test('by keyboard, the focus goes from the board to the next button and back', async () => {
  const page = await embed('<board-game game="xonin-shatar" lesson></board-game>');
  const focused = () => page.evaluate(() => board.shadowRoot.activeElement.getAttribute('part'));
  await point(page, 'a1').focus();
  await page.keyboard.press('Enter');
  await eventually(focused).toBe('button');
  await page.keyboard.press('Enter');
  await eventually(focused).toBe('point');
  expect(await spoken(page)).toContain('Three of your pieces in a row');
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('the Learn page sets a puzzle, with hints in stages, and remembers it', async () => {
  const page = await visit('/learn.html?game=sahmatloudi&puzzle=two-ways-out', PHONE);
  await hearSolved(page);
  const position = await page.evaluate(() => board.currentGame.position);
  const { solution, theme } = (await loadPuzzles('sahmatloudi')).find(
    (each) => each.position === position,
  );
  expect(theme).toBe('two-ways-out');
  for (const hint of [
    'The theme: Two ways out.',
    `Move the piece on ${solution[0].slice(0, 2)}.`,
    `Move from ${solution[0].replace('-', ' to ')}.`,
  ]) {
    // A double click gives away no more than one click.
    await page.getByRole('button', { name: 'Hint' }).dblclick();
    expect(await page.locator('.feedback').innerText()).toBe(hint);
  }
  for (const move of solution.filter((_, at) => at % 2 === 0)) await tap(page, move);
  expect(await page.locator('.feedback').innerText()).toContain(
    `Solved! The key move was ${solution[0]}. It`,
  );
  expect(await page.evaluate(() => solved)).toMatchObject([{ kind: 'puzzle', hints: 3 }]);
  expect(await axeFindings(page)).toEqual([]);
  await reload(page);
  expect(await page.evaluate(() => board.currentGame.position)).not.toBe(position);
  expect(await textOf(page, 'lesson')).toContain('Solved: 1 of');
});

test("an author's lesson and puzzle are played, and their faults are named", async () => {
  const first =
    '[Game "xonin-shatar"]\n[Title "<i>Corners</i>"]\n\n{<img src=x> Go.} 1. a1 {Yes.} *\n\n';
  const page = await embed(`<board-game lesson src="${file('lesson.pgn', first)}"></board-game>`);
  expect([await textOf(page, 'status'), await page.locator('.prompt').innerText()]).toEqual([
    '<i>Corners</i>',
    '<img src=x> Go.',
  ]);
  const errorAfter = async (properties) => {
    await page.evaluate((given) => Object.assign(board, given).ready, properties);
    return textOf(page, 'error');
  };
  const src = file('broken.pgn', `${first}[Game "xonin-shatar"]\n\n1. a1 a1 *`);
  expect(await errorAfter({ src })).toMatch(/^Step 2 of the lesson: .*a1 is occupied/);
  const puzzle = { src: '', lesson: false, puzzle: true, game: 'sahmatloudi' };
  expect(await errorAfter({ ...puzzle, puzzle: 9999 })).toMatch(/^puzzle: .*9999/);
  expect(await errorAfter({ ...puzzle, game: 'fetlar' })).toMatch(/no set of puzzles for Fetlar/);
  const at = async (p1) => (await setUp('sahmatloudi', { p1, king: 'c6', turn: 'p2' })).position;
  expect(await errorAfter({ ...puzzle, position: await at('c8 c2') })).toMatch(
    /several solutions: at step 1/,
  );
  await page.evaluate((position) => Object.assign(board, { position }).ready, await at('c8 c2 a6'));
  expect(await page.evaluate(() => board.hint())).toBe('c6-i6');
  await page.evaluate(() => board.play('c6-i6'));
  await until(page, 'solved');
});

test('a faulty puzzle in a file is named, and the ones after it can still be played', async () => {
  const recordOf = async (p1, moves) => {
    const { position } = await setUp('sahmatloudi', { p1, king: 'c6', turn: 'p2' });
    return `[Game "sahmatloudi"]\n[Position "${position}"]\n\n${moves} *\n\n`;
  };
  const records = await Promise.all([
    recordOf('c8 c2 a6', 'c6-d7'),
    recordOf('c8 c2', 'c6-i6'),
    recordOf('c8 c2 a6', 'c6-i6'),
  ]);
  const src = file('puzzles.pgn', records.join(''));
  const page = await embed(`<board-game puzzle src="${src}" storage-key="k"></board-game>`, PHONE);
  for (const fault of [/^Puzzle 1 of the file: .*c6-d7/, /^Puzzle 2 of the file: .*several/]) {
    await eventually(() => textOf(page, 'error')).toMatch(fault);
    await press(page, 'Next puzzle');
  }
  await until(page, 'asking');
  expect(await page.locator('[part~=error]').count()).toBe(0);
  await reload(page);
  await tap(page, 'c6-i6');
  await until(page, 'solved');
});

test('on a phone, the review that is asked for at the end of a game comes into view', async () => {
  const page = await visit('/?game=xonin-shatar', {
    ...PHONE,
    viewport: { width: 390, height: 664 },
  });
  await point(page, 'd7').tap();
  await eventually(() => movesOn(page)).toHaveLength(2);
  await press(page, 'Resign');
  await press(page, 'Review this game');
  await page.locator('.verdict').waitFor();
  for (const part of ['.stage', '.verdict p']) expect(await isInView(page, part), part).toBe(true);
});

test('a hint has a reason, and a review is kept, shown on a phone and tried again', async () => {
  const page = await embed(
    '<board-game game="xonin-shatar" computer="none" controls="default moves review" storage-key="k" moves="a1 b6 d1"></board-game>',
    PHONE,
  );
  await press(page, 'Hint');
  expect(await page.locator('[part="notice"] p').innerText()).toBe(
    'It stops the opponent from closing a mill on g1.',
  );
  await page.evaluate(() => board.play('e4'));
  await page.getByText('Review', { exact: true }).click();
  await press(page, 'Review the game');
  await page.locator('.verdict').waitFor();
  await reload(page);
  await page.getByText('Review', { exact: true }).click();
  await page.locator('.fault').last().click();
  expect(await page.locator('.verdict').innerText()).toMatch(
    /2\.\.\. e4 · Dark · [^]*Better was g1/,
  );
  for (const part of ['.stage', '.toolbar', '.verdict'])
    await eventually(() => isInView(page, part)).toBe(true);
  expect(await axeFindings(page)).toEqual([]);
  await press(page, 'Try the mistake again');
  await tap(page, 'g1');
  await until(page, 'solved');
  await press(page, 'Back to the game');
  expect(await movesOn(page)).toEqual(['a1', 'b6', 'd1', 'e4']);
});

test('a second tap on Next skips nothing, and a lesson of one record counts its tasks', async () => {
  const record = '[Game "xonin-shatar"]\n{First.} 1. a1 d2 {Second.} 2. d1 *\n';
  site.pages.set('/one.pgn', { body: record });
  site.pages.set('/three.pgn', { body: `[Game "xonin-shatar"]\n{Read.} *\n${record}${record}` });
  const page = await embed('<board-game lesson src="/three.pgn"></board-game>');
  await page.evaluate(async () => {
    const tap = (name) =>
      [...board.shadowRoot.querySelectorAll('button')]
        .find((each) => each.innerText === name)
        .click();
    tap('Next');
    await board.updateComplete;
    tap('Skip');
  });
  expect(await textOf(page, 'status')).toBe('Step 2 of 3');
  await page.evaluate(() => ((board.src = '/one.pgn'), board.ready));
  await eventually(() => textOf(page, 'status')).toBe('Step 1 of 2');
  await clickPoints(page, 'a1');
  await eventually(() => textOf(page, 'status')).toBe('Step 2 of 2');
});
