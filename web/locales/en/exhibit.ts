// Replays, marks and the idle reset.
import { messagesOf } from '../message.js';

export const table = {
  play: 'Play the moves',
  pause: 'Pause',
  keys: 'The left and right arrow keys step through the game. Home and End go to its start and end. With Shift, the arrow keys move over the board.',
  keysShort: '← → step through the game · Shift and arrows move over the board',
  stillThere: 'Still there? Touch the screen, or the board starts over in ten seconds.',
  ring: 'Marked: {to}.',
  arrow: 'An arrow from {from} to {to}.',
  seconds: 'seconds, from {least} to {most}',
  aPlace: 'a place in per cent, such as 10,90 or d2:50,81',
  fourCorners: 'give four corners, clockwise from the top left',
  tooClose: 'two points lie almost on top of each other',
  noPicture: '{field}: the picture {url} could not be loaded, so ours is shown.',
  aMark: 'a point, an arrow or a colour with one, such as d2, e2-c2 or red:d2',
};

export const say = messagesOf('exhibit', table);
