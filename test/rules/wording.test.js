import { describe, expect, test } from 'vitest';
import { describeGame, games, loadGame } from '../../web/boardlore-engine.ts';
import { lookOf } from '../../web/games/look.ts';
import { KING } from '../../web/games/points.ts';
import { resolveGame } from '../../web/games/resolve.ts';
import { END_REASONS } from '../../web/games/result.ts';
import * as wording from '../../web/games/wording.ts';
import { formatMessage } from '../../web/locales/message.ts';

const rulesetOf = (spec) => resolveGame(spec).ruleset;
const stored = (spec) => JSON.parse(JSON.stringify(rulesetOf(spec)));
const kingOf = (spec) => formatMessage(wording.pieceName(KING, rulesetOf(spec)));

describe('the king', () => {
  const FAR = { kingStrength: 'weak', kingArms: 'anvil', first: 'p2', exitFort: true };

  test.each([
    ['sahmatloudi', 'jarl'],
    ['tablut-smith', 'king'],
    [{ base: 'brandubh', name: 'Sahmatloudi?' }, 'king'],
    [{ base: 'tablut-smith', name: 'Sahmatloudi' }, 'king'],
    [{ base: 'tablut-smith', kingStrength: 'weak' }, 'king'],
    [{ base: 'sahmatloudi', name: 'Ours', kingArms: 'unarmed' }, 'jarl'],
    [{ base: 'sahmatloudi', kingStrength: 'strong' }, 'jarl'],
    [{ base: 'sahmatloudi', ...FAR }, 'jarl'],
  ])('of %j is a %s, also once the rules have been stored', (spec, name) => {
    expect([kingOf(spec), kingOf(stored(spec))]).toEqual([name, name]);
  });

  test('keeps the name of its base, however much else changes', () => {
    const ruleset = rulesetOf({ base: 'sahmatloudi', name: 'Ours', ...FAR });
    expect(describeGame(ruleset).join(' ')).toMatch(/their jarl.*capture a thrall/);
  });

  test('leaves no trace in a ruleset, so a stored catalogue game is recognised', async () => {
    expect(JSON.stringify(games[1].ruleset)).not.toContain('jarl');
    expect((await loadGame(stored('sahmatloudi'))).info).toBe(games[1]);
  });
});

test('every sentence of every game has all its parameters', () => {
  for (const { ruleset } of games) {
    const messages = [
      ...wording.rulesOf(ruleset),
      wording.drawRulesOf(ruleset),
      ...['p1', 'p2', undefined].map((player) => wording.goalOf(ruleset, player)),
      ...END_REASONS.map((reason) => wording.endingOf(reason, 'p1', ruleset)),
    ];
    for (const message of messages) expect(formatMessage(message)).toMatch(/^[A-Z][^{}]+\.$/);
  }
});

test.each([
  ['sahmatloudi', 'p2', 'Bring the jarl to the edge.', 'Defenders win.'],
  ['brandubh', 'p1', 'Capture the king before it escapes.', 'Attackers win.'],
  ['xonin-shatar', 'p1', 'Make mills, three in a row, to take every enemy piece.', 'Light wins.'],
  ['sahmatloudi-5', 'p2', 'Be the first to reach e5.', 'Dark wins.'],
])('in %s, %s has its goal and its win', (id, player, ...expected) => {
  const ruleset = rulesetOf(id);
  const messages = [wording.goalOf(ruleset, player), wording.winsMessage(player, ruleset)];
  expect(messages.map((message) => formatMessage(message))).toEqual(expected);
});

test.each([
  ['nine-mens-morris', 'p1', 'Dark is down to 2.'],
  ['xonin-shatar', 'p2', 'Light has no pieces left.'],
  ['fetlar', 'p2', 'Attackers have no pieces left.'],
])('in %s, a win of %s on pieces names the loser', (id, winner, text) => {
  expect(formatMessage(wording.endingOf('too-few-pieces', winner, rulesetOf(id)))).toBe(text);
});

test('Copenhagen’s loss by repetition is not called our addition', () => {
  expect(formatMessage(wording.drawRulesOf(rulesetOf('copenhagen')))).toMatch(
    /^By the game’s own rules, the defenders lose[^.]*\. A modern addition[^.]*100 turns[^.]*\.$/,
  );
});

test('an error can be told in another language, down to its reason', async () => {
  const { explanation } = await loadGame('tablut', { moves: 'e2-e4' }).catch((error) => error);
  const templates = {
    'errors.inTurn': 'Zug {turn}: {error}',
    'errors.illegal': '{move} geht nicht: {reason}.',
    'errors.inTheWay': '{square} ist im Weg',
  };
  expect(formatMessage(explanation, { code: 'de', templates })).toBe(
    'Zug 1: e2-e4 geht nicht: e3 ist im Weg.',
  );
});

test.each([
  ['brandubh', 'squares', 13, 3, 'd4 throne, a1 corner, g1 corner, a7 corner, g7 corner'],
  ['sahmatloudi-5', 'squares', 18, 2, 'e5 goal'],
  ['xonin-shatar', 'lines', 0, 2, ''],
])('%s has its look', (id, ...expected) => {
  const { surface, starts, pieces, landmarks } = lookOf(rulesetOf(id));
  const marked = [...landmarks].map((entry) => entry.join(' ')).join(', ');
  expect([surface, starts.length, pieces.length, marked]).toEqual(expected);
});
