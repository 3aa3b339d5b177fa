// The sentences of the coach, the lessons and the puzzles that name a tafl king.
import { messagesOf } from '../message.js';

export const table = {
  // What a good move does
  'does-escape': 'The king escapes.',
  'does-take-king': 'It captures the king.',
  'does-two-ways-out': 'It gives the king two ways out, to {points}. No move stops both.',
  'does-way-out': 'It gives the king a way out to {points} that cannot be blocked.',
  'does-trap': 'It traps the king: the attackers win on their next move.',
  'does-block-way': 'It stops the king’s escape to {points}.',
  'does-save-king': 'It saves the king from capture on the next move.',
  'does-threaten-escape': 'It opens a way out for the king, to {points}.',
  'does-threaten-king': 'It threatens to capture the king.',

  // What a bad move allows
  'allows-escape': 'This lets the king escape to {points}.',
  'allows-take-king': 'This lets the attackers capture the king, with {line}.',
  'allows-two-ways-out': 'After {line} the king has two ways out, to {points}.',
  'allows-way-out': 'After {line} the king has a way out to {points} that cannot be blocked.',
  'allows-trap': 'This lets the attackers trap the king, with {line}.',

  // What a bad move lacks
  'lacks-escape': 'The king stays inside, though a way out was open.',
  'lacks-take-king': 'The king stays free, though it could be captured at once.',
  'lacks-threaten-escape':
    'This leaves the king no way out, so the attackers have time for {line}. A better move opens one.',
  'lacks-threaten-king':
    'This does not threaten the king, so the defenders have time for {line}. A better move does.',
  'king-room':
    'Squares that the king can reach: {count} after this move, and {better} after a better one.',

  // Lessons
  escapeTitle: 'The way out',
  escapeTask: 'Bring the king out.',
  escapeMiss: 'The king is not out yet. Look along its row and its column for a free way.',
  blockTitle: 'Stop the king',
  blockTask: 'You lead the attackers. The king’s way to {points} is open: stand in it.',
  blockMiss: 'That leaves the king a way out.',
  blockDone:
    'The way is shut. As the attackers, look at the king’s row and column before every move.',
  takeKingTitle: 'Capture the king',
  takeKingTask: 'You lead the attackers. Capture the king.',
  takeKingMiss: 'The king is still free. Move an attacker to {points}.',
  fortTitle: 'The exit fort',
  fortTask: 'Close the wall around the king.',
  ringTitle: 'Encirclement',
  ringTask: 'You lead the attackers. Close the ring around the king.',

  // Puzzles
  escapeTheme: 'The king’s escape',
  'take-kingTheme': 'Capturing the king',
};

export const say = messagesOf('teach-king', table);
