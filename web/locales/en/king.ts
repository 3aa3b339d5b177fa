// The sentences that name a tafl king. Many languages inflect a name, so it is no parameter: each
// other name has a table of its own, with these keys.
import { messagesOf } from '../message.js';

export const table = {
  name: 'king',
  asMover: 'the king',
  asVictim: 'the king',

  attackersBegin:
    'On {size}×{size} squares, {attackers} attackers face {defenders} defenders and their king. The attackers move first.',
  defendersBegin:
    'On {size}×{size} squares, {attackers} attackers face {defenders} defenders and their king. The defenders move first.',
  toEdge:
    'The defenders win when the king reaches any square on the edge. The attackers win by capturing it.',
  toCorner: 'The defenders win when the king reaches {squares}. The attackers win by capturing it.',
  capture:
    'You capture a piece by moving next to it so that it stands between two of yours. One move can capture in several directions, and moving between two enemies is safe.',
  campsCapture:
    'In a capture, a camp square counts against the defenders and the king, empty or not.',
  armed: 'The king captures like any other piece.',
  unarmed: 'The king takes no part in captures.',
  hammer: 'The king captures by moving, but others cannot capture against it.',
  anvil: 'Others can capture against the king, but its own move captures nothing.',
  weak: 'The king is captured like any other piece, between two enemies.',
  'strong-near-throne':
    'On the throne or next to it, the king is captured when all four squares around it are against it. Anywhere else, two opposite ones are enough.',
  strong: 'The king is captured when all four squares around it are against it.',
  safeOnEdge:
    'The king is captured when all four squares around it are against it, so it is safe on the edge.',
  surrounded: 'The king is captured when every square around it is against it, on the edge too.',
  linnaean:
    'When attackers hold three sides of the king on its throne, a defender on the fourth can be captured against the throne.',
  weakWall:
    'Shieldwall: move to the end of a row of two or more enemies along the edge to capture them all, if each has one of yours in front of it and the far end is one of yours. A king in the row is spared.',
  strongWall:
    'Shieldwall: move to the end of a row of two or more enemies along the edge to capture them all, if each has one of yours in front of it and the far end is a corner or one of yours. A king in the row is spared.',
  fort: 'Exit fort: the defenders also win when the king is on the edge, can move, and is walled off by defenders that cannot be captured.',
  ring: 'The attackers also win by encircling all defenders and the king, so that none has a way to the edge.',

  goalCapture: 'Capture the king before it escapes.',
  goalEdge: 'Bring the king to the edge.',
  goalCorner: 'Bring the king to a corner.',
  goalsEdge: 'The king must reach the edge before it is captured.',
  goalsCorner: 'The king must reach a corner before it is captured.',

  'king-escaped': 'The king has escaped.',
  'king-captured': 'The king is captured.',
  'exit-fort': 'The king has built an exit fort.',
};

export const say = messagesOf('king', table);
