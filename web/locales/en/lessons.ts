// The lessons. {points} are places on the board, such as "a1 or d2". `teach-king.ts` has more.
import { messagesOf } from '../message.js';

export const table = {
  // Steps for any game. Each follows the sentences of the rules that it shows.
  right: 'That is it.',
  won: 'That wins the game.',
  wrongPiece:
    'That is the right place, but the piece was needed where it stood. Bring another one.',
  placeTitle: 'Place a piece',
  placeTask: 'Place a piece on any empty point.',
  markerTask: 'Place your first one.',
  moveTitle: 'Make a move',
  moveTask: 'Pick one of your pieces, then the place for it to go.',
  millTitle: 'Make a mill',
  millTask: 'Make three in a row, then pick an enemy piece to remove.',
  millMiss: 'That makes no mill. Your row is waiting for a third piece on {points}.',
  exactTitle: 'Three, and no more',
  exactTask: 'A row of four is no mill. Find the row of exactly three.',
  blockTitle: 'Block a row',
  blockTask: 'Dark has two in a row. Stand where the third would go.',
  blockMiss: 'That leaves {points} free, and Dark makes three in a row there.',
  millBlockMiss:
    'That leaves {points} free. Dark makes three in a row there, and removes one of your pieces.',
  removalTitle: 'Which piece to remove',
  stepTitle: 'Step by step',
  stepTask: 'Your hand is empty. Move a piece so that it closes a mill.',
  rowTask: 'Make three in a row.',
  rowStepTask: 'Your hand is empty. Move a piece so that you have three in a row.',
  placeOrMoveTitle: 'Place or move',
  placeOrMoveTask:
    'Keep the pieces in your hand, and make three in a row by moving one on the board.',
  placeOrMoveMiss: 'You may place a piece, but here the task is to move one.',
  flyTitle: 'Flying',
  flyTask: 'Fly to {points}.',
  flyMiss: 'Pick any of your pieces, then {points}.',
  shutInTitle: 'No way to move',
  shutInTask: 'Dark has one free point left. Take it away.',
  shutInMiss: 'Dark can still move. Step to {points}.',
  winTitle: 'Win the game',
  winTask: 'You can win with this move.',
  winMiss: 'The game goes on. Look at {points}.',
  captureTitle: 'Capture',
  captureTask: 'Capture the marked piece.',
  captureMiss: 'That captures nothing. Bring a piece to {points}.',
  throneTitle: 'The throne',
  cornerTitle: 'The corners',
  campTitle: 'The camps',
  campTask: 'You lead the attackers. Bring yours out of its camp.',
  campMiss: 'That is allowed, but the attacker is still in its camp.',
  campLeft: 'Now it can never go back in.',
  campCaptureTitle: 'Capture against a camp',
  repeatTitle: 'Repeating a position',
  moveThere: 'Move the piece on {from} to {to}.',
  moveThereMiss: 'That is another move. Follow the arrow.',
  repeatTask: 'Your opponent has gone back. Do the same, and the position stands a second time.',
  repeated: '{ending} That ends the game.',
  losingRepeatTask:
    'Your opponent has gone back, so returning to {point} would lose. Make any other move.',
  forbiddenTask:
    'Your opponent has gone back, so you may not return to {point}. Make any other move.',
  wallTitle: 'The shieldwall',
  wallTask: 'You lead the attackers. Capture both marked defenders with one move.',

  // Xonin Shatar: the rules
  xoninPlace:
    'Xonin Shatar, “sheep chess”, comes from Mongolia. You are Light, with twelve pieces in hand. Place one on any point where lines meet.',
  xoninPlaced: 'Good. The players take turns to place, until their hands are empty.',
  xoninMill:
    'Three of your pieces in a row along a line are a mill, and a mill removes one enemy piece. Make a mill on the bottom line, then pick a dark piece.',
  xoninMilled: 'A mill! That dark piece is gone for good.',
  xoninBlock:
    'Dark wants mills too, and the slanting lines count as well. Dark has two in a row. Block it.',
  xoninBlocked: 'Blocked. Before every move, look for two dark pieces on one line.',
  xoninSafeTitle: 'Safe in a mill',
  xoninSafe:
    'A piece that stands in a mill can never be removed. Close your mill on the right, and find the dark piece that is not safe.',
  xoninSafeDone: 'Yes: that one stood alone. If all enemy pieces are in mills, you remove nothing.',
  xoninStep:
    'When your hand is empty, a piece steps along a line to the next point, if that is free. Step into a mill.',
  xoninStepped: 'Mills count just the same when you step into them.',
  xoninReopenTitle: 'Open and close',
  xoninOpen:
    'A mill that stands still removes nothing more. Open yours: step out with one of its pieces.',
  xoninOpenMiss: 'Your mill is still closed. Move one of its three pieces.',
  xoninOpened: 'No dark piece is near enough to step into the gap.',
  xoninClose: 'Now step back, and the mill counts again.',
  xoninClosed: 'You can do that again and again. Mind that an open mill protects nothing.',
  xoninLast: 'You win by removing every enemy piece, down to the last. Dark has one left.',

  // Xonin Shatar: strategy
  xoninCornerTitle: 'Open on a corner',
  xoninCorner: 'The first move matters. Pick a point that can be part of three different mills.',
  xoninCornerMiss:
    'Only two mills can use that point. From the middle of a side, perfect play gives just a draw.',
  xoninCornerDone:
    'A corner is part of three possible mills. With perfect play, Light wins from there.',
  xoninForkTitle: 'Two mills at once',
  xoninFork:
    'One open mill is easily blocked. Place a piece that makes two in a row on two lines at once.',
  xoninForkMiss:
    'That does not open two mills. Look for a point that shares a free line with each of your pieces.',
  xoninForked: 'Two mills are open, and Dark can block only one.',
  xoninForkClose: 'Close the other.',
  xoninForkDone: 'Watch for Dark’s two mills at once, too: take such a point before Dark does.',
  xoninChoose:
    'You can close a mill, but so can Dark. Close yours, and remove a piece that Dark needs.',
  xoninChooseMiss: 'Dark’s two in a row still stand, and close a mill on {points}.',
  xoninChosen: 'One move has won a piece and stopped Dark’s mill.',
  xoninDoubleTitle: 'The double mill',
  xoninDouble: 'Step out of one mill and into another with the same move.',
  xoninDoubleFirst: 'That closed one mill and opened the other.',
  xoninDoubleBack: 'Now step back.',
  xoninDoubleDone: 'This is a double mill: it removes a piece with every move.',
  xoninJamTitle: 'Stop a double mill',
  xoninJam: 'Dark is one step from a double mill. Stand in its way.',
  xoninJammed: 'While your piece stays there, Dark’s double mill cannot run.',

  // Sahmatloudi: the rules
  samiMove:
    'Sahmatloudi is a Skolt Sámi game, and these rules are a reconstruction. You lead the light defenders, and the crown is your jarl. Every piece slides straight, as far as its way is free. Slide any defender.',
  samiMoved: 'Good. No piece jumps over another, and none moves on a slant.',
  samiCapture:
    'You capture an enemy by moving so that it stands between two of yours. Capture the marked attacker.',
  samiCaptured: 'Captured. Only the mover captures, so it is safe to move in between two enemies.',
  samiThrone:
    'The middle square is the throne. Nobody may enter or cross it, and in a capture it helps either side. Capture the marked attacker against it.',
  samiThroneDone: 'Yes. So beware of standing next to the throne, even while the jarl is on it.',
  samiEscape: 'The defenders win when the jarl reaches any square on the edge. Bring it out.',
  samiEscaped: 'The jarl has escaped, and the defenders have won.',
  samiTake:
    'The attackers win by capturing the jarl. Away from the throne two of them are enough. Capture it.',
  samiTaken: 'The jarl is captured, and the attackers have won.',
  samiStrongTitle: 'The jarl on its throne',
  samiStrong:
    'On the throne it takes four attackers to capture the jarl, and next to the throne three. Bring the fourth.',

  // Sahmatloudi: strategy
  samiLineTitle: 'Two ways out',
  samiLine:
    'One way out can be blocked. Move the jarl to an empty line, where it has a way out at both ends.',
  samiLineMiss:
    'That does not give the jarl two ways out. Look for a row or a column with no piece on it.',
  samiTwoWays: 'Two ways out, and the attackers can block only one.',
  samiOtherWay: 'Take the other way.',
  samiTempoTitle: 'Gain time with a threat',
  samiTempo:
    'The jarl cannot reach an empty line yet. First open one way out, so that the attackers must answer.',
  samiTempoMiss:
    'That gives the attackers time. Move the jarl to {points}, where it has a way out.',
  samiTempoDone: 'The attackers must block, and have no time for anything else.',
  samiTempoNext: 'From here the jarl can reach an empty line.',
  samiGuardTitle: 'Guard the empty lines',
  samiGuard:
    'Now you lead the attackers. The jarl is one move from an empty line. Put an attacker on that line.',
  samiGuardMiss: 'The jarl reaches the empty line, and has two ways out.',
  samiGuarded:
    'Now no move gives the jarl two ways out. Keep a piece on every line that it can reach.',
  samiBlockadeTitle: 'The blockade',
  samiBlockade:
    'Attackers that touch at their corners make a wall, because nothing moves on a slant. This blockade has one gap. Close it.',
  samiBlockadeMiss: 'The wall is still open. The gap is on {points}.',
  samiBlockaded:
    'The jarl is shut in. Build such a wall first, and only then close in, a step at a time.',
};

export const say = messagesOf('lessons', table);
