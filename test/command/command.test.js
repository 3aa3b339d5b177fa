import { expect, test } from 'vitest';
import { runCommand } from '../support/commands.js';

test.each([
  ['arean', "unknown command 'arean' (Did you mean arena?)\n"],
  ['ugi', "missing required argument 'game'\n"],
])('boardlore %s gets one line', async (name, err) => {
  expect(await runCommand(name, [])).toEqual({ status: 2, out: '', err });
});
