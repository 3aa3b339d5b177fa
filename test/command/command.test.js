import { expect, test } from 'vitest';
import { runCommand } from '../support/commands.js';

test('the boardlore command hands its arguments and input to a subcommand', async () => {
  const { status, out } = await runCommand(
    'boardlore',
    ['ugi', 'xonin-shatar'],
    'ugi\ngo depth 1\n',
  );
  expect([status, out]).toEqual([0, expect.stringMatching(/ugiok[^]*bestmove \w\d/)]);
});

test.each([
  [['play'], 'There is no command "play". Try ugi, bench, arena, solve, lab.\n'],
  [['ugi'], 'Name a game, as in: boardlore ugi xonin-shatar\n'],
  [['bench', '--page'], '--page needs the build tools, so it runs only in a checkout.\n'],
])('boardlore %j gets one line', async (args, err) => {
  expect(await runCommand('boardlore', args)).toEqual({ status: 2, out: '', err });
});
