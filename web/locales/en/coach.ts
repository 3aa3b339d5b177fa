// Why a move is good or bad. Sentences that name a tafl king are in `teach-king.ts` and `teach-jarl.ts`.
// {side} is Light or Dark, the mover's opponent. {line} is a list of moves.
import { messagesOf } from '../message.js';

export const table = {
  // What a good move does
  'does-win': 'It wins the game.',
  'does-forced-win': 'It wins by force in {count} moves, starting with {line}.',
  'does-double-mill':
    'It makes a double mill: the piece closes a mill with every step between {from} and {to}.',
  'does-two-mills': 'It opens two mills at once, on {points}.',
  'does-mill': 'It closes a mill and removes {points}.',
  'does-capture': 'It captures on {points}.',
  'does-stop-win': 'It stops the opponent from winning on the next move.',
  'does-block-mill': 'It stops the opponent from closing a mill on {points}.',
  'does-gain': 'It wins a piece in the engine’s line: {line}.',
  'does-threaten-win': 'It threatens to win on the next move.',
  'does-threaten-mill': 'It threatens to close a mill on {points}.',
  'does-rescue': 'It saves the piece on {points} from capture.',
  'does-threaten-capture': 'It threatens to capture on {points}.',
  'does-keep-win': 'It wins with perfect play.',
  'does-keep-draw': 'It holds the draw with perfect play.',
  'does-line': 'The engine expects {line}.',

  // What a bad move allows
  'allows-win': 'This lets the opponent win at once, with {line}.',
  'allows-forced-win':
    'This lets the opponent win by force in {count} moves, starting with {line}.',
  'allows-double-mill': 'This lets {side} make a double mill, between {from} and {to}.',
  'allows-two-mills': 'This lets {side} open two mills at once, on {points}.',
  'allows-mill': 'This lets {side} close a mill and remove {points}.',
  'allows-capture': 'This lets the opponent capture on {points}.',
  'allows-gain': 'This loses a piece in the engine’s line: {line}.',
  ends: 'This ends the game without a win.',
  /** {reason} is one of the sentences that begin with "It". */
  misses: 'This misses {move}. {reason}',
  'win-to-draw': 'With perfect play this turns a win into a draw.',
  'win-to-loss': 'With perfect play this turns a win into a loss.',
  'draw-to-loss': 'With perfect play this turns a draw into a loss.',
  'loss-to-loss': 'Against perfect play the game was lost already, but the win is easier now.',
  answered: 'The engine would answer {line}.',
};

export const say = messagesOf('coach', table);
