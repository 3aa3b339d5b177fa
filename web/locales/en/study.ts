// What the study panels say beyond `defaultStrings`.
import { messagesOf } from '../message.js';

export const table = {
  deleted: { one: 'One move was deleted.', other: '{count} moves were deleted.' },
  restoreDeleted: 'Restore the deleted moves',
  howToDraw: 'To draw an arrow or a ring, drag with the right button or after a long press.',
  sandboxed: 'This page may not allow downloads. If no file comes, use Copy.',
  markMove: 'Mark this move',
  brilliant: 'Brilliant move',
  good: 'Good move',
  interesting: 'Interesting move',
  inaccuracy: 'Doubtful move',
  mistake: 'Bad move',
  blunder: 'Very bad move',
  pictureClosed: 'No picture can be made, because the server of {url} sends no CORS header.',
  putBack: 'Put back',
  solvedWin: 'Won with perfect play for {side}.',
  assumes: 'This assumes that no draw rule ends the game first.',
  wouldWin: 'Without the draw rules, perfect play would win for {side}.',
  cutShort: 'Drawn with perfect play: a draw rule ends the game before {side} can force the win.',
  allLose:
    'Every move loses. The lines below resist best: in the engine’s search they lose latest, or least.',
  allLoseMarked:
    'Every move loses. The marked ones resist best: in the engine’s search they lose latest, or least.',
  trap: {
    one: 'The best trap is {move}: only one of the {total} replies still wins.',
    other: 'The best trap is {move}: only {count} of the {total} replies still win.',
  },
  solvedDraw: 'Drawn with perfect play.',
  signs: 'The signs show what each move leads to.',
  drawIsNear: 'A draw rule may end the game first.',
  estimates: 'The engine has no exact value for this position, so these are estimates.',
  win: 'Wins',
  draw: 'Draws',
  loss: 'Loses',
  winInTime: 'May win',
  lossInTime: 'May lose',
  engineOff: 'The engine is off until your game with a friend is over.',
};

export const say = messagesOf('study', table);
