import { expect, test } from 'vitest';
import { formatLud } from '../../web/boardlore-engine.ts';
import { runCommand } from '../support/commands.js';

test.each([
  ['arean', "unknown command 'arean' (Did you mean arena?)\n"],
  ['ugi', "missing required argument 'game'\n"],
])('boardlore %s gets one line', async (name, err) => {
  expect(await runCommand(name, [])).toEqual({ status: 2, out: '', err });
});

test('boardlore lud prints the description of house rules', async () => {
  const rules = { base: 'brandubh', exitFort: true };
  const { status, out } = await runCommand('lud', [JSON.stringify(rules), '--no-draw-rules']);
  expect([status, out]).toEqual([0, formatLud(rules, { drawRules: false })]);
});
