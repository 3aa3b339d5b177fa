// Why a move is good or bad. Sentences that name a tafl king are in `teach-king.ts` and `teach-jarl.ts`.
// {side} is Light or Dark, the mover's opponent. {line} is the opponent's answer.
import { messagesOf } from '../message.js';

export const table = {
  // What a good move does
  'does-win': 'It wins the game.',
  'does-forced-win': 'It wins by force in {count} moves.',
  'does-double-mill':
    'It makes a double mill: the piece closes a mill with every step between {from} and {to}.',
  'does-two-mills': 'It opens two mills at once, on {points}.',
  'does-mill': 'It closes a mill and removes {points}.',
  'does-capture': 'It captures on {points}.',
  'does-stop-win': 'It stops the opponent from winning on the next move.',
  'does-block-mill': 'It stops the opponent from closing a mill on {points}.',
  'does-gain': 'It wins a piece a few moves later.',
  'does-threaten-win': 'It threatens to win on the next move.',
  'does-threaten-mill': 'It threatens to close a mill on {points}.',
  'does-rescue': 'It saves the piece on {points} from capture.',
  'does-threaten-capture': 'It threatens to capture on {points}.',
  'does-keep-win': 'It wins with perfect play.',
  'does-keep-draw': 'It holds the draw with perfect play.',
  'does-line': 'The engine rates it highest.',

  // What a bad move allows
  'allows-win': 'This lets the opponent win at once, with {line}.',
  'allows-forced-win':
    'This lets the opponent win by force in {count} moves, starting with {line}.',
  'allows-double-mill': 'This lets {side} make a double mill, between {from} and {to}.',
  'allows-two-mills': 'This lets {side} open two mills at once, on {points}.',
  'allows-mill': 'This leaves the row open at {points}, where {side} can close a mill.',
  'allows-capture': 'This lets the opponent capture on {points}.',
  'allows-gain': 'This loses a piece, starting with {line}. A better move keeps it.',

  // What a bad move lacks, without giving the better one away
  'lacks-win': 'The game goes on, and another move wins it at once.',
  'lacks-threaten-win': 'This gives the opponent time for {line}. A better move threatens to win.',
  'lacks-mill': 'This closes no mill, and the marked row is ready for one.',
  'lacks-capture': 'This captures nothing, and the marked piece could be captured.',
  'lacks-two-mills': 'This opens one mill at most. A better move leaves two open at once.',
  'lacks-threaten-mill':
    'This opens no mill, so {side} has time for {line}. A better move opens one.',
  'lacks-preparation':
    'After {line} the next threat is not there. A better move makes it ready first.',
  parried:
    'The answer {line} stops this threat. A better move leads to one that cannot be stopped.',
  'parried-mill':
    'The answer {line} stops this mill. A better move leads to one that cannot be stopped.',
  /** {better} is the same number after the better move. */
  'less-room':
    'Points that your pieces can reach: {count} after this move, and {better} after a better one.',
  'more-room':
    'Points that the opponent can reach: {count} after this move, and {better} after a better one.',
  ends: 'This ends the game without a win.',
  /** {reason} is one of the sentences that begin with "It". */
  misses: 'This misses {move}. {reason}',
  'win-to-draw': 'With perfect play this turns a win into a draw.',
  'win-to-loss': 'With perfect play this turns a win into a loss.',
  'draw-to-loss': 'With perfect play this turns a draw into a loss.',
  'loss-to-loss': 'Against perfect play the game was lost already, but the win is easier now.',
  answered: 'The difference shows only some moves later.',
};

export const say = messagesOf('coach', table);
