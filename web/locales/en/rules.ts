// The rules in plain words. Sentences that name a tafl king are in `king.ts` and `jarl.ts`.
import { messagesOf } from '../message.js';

export const table = {
  /** Two whole sentences in one paragraph. */
  both: '{first} {second}',

  // Sides and pieces
  light: 'Light',
  dark: 'Dark',
  attackers: 'Attackers',
  defenders: 'Defenders',
  lightPiece: 'light piece',
  darkPiece: 'dark piece',
  attacker: 'attacker',
  defender: 'defender',

  // Every game
  loses: 'A player who cannot move loses.',
  passes: 'A player who cannot move passes, and two passes in a row are a draw.',
  noCapture:
    'A modern addition, so that every game ends: {count} turns in a row without a capture are a draw.',
  noProgress:
    'A modern addition, so that every game ends: {count} turns in a row without a placement or a capture are a draw.',
  draw: 'If a position occurs {again}, the game is drawn.',
  'p2-loses': 'If a position occurs {again}, the second player loses.',
  'mover-wins': 'If a position occurs {again}, whoever brought it about wins.',
  'mover-loses': 'If a position occurs {again}, whoever brought it about loses.',
  // What stands for {again}
  secondTime: 'a second time',
  thirdTime: 'a third time',
  'p2-forbidden':
    'The second player may not make a move after which the pieces stand as they did before, and loses if every move would.',

  // Mill games
  millBoard:
    'The board has {points} points, and each player has {count} pieces. Light moves first.',
  placing:
    'Take turns to place a piece on an empty point. Once your hand is empty, move a piece along a line to an empty point next to it.',
  placeOrMove:
    'On your turn, either place a piece from your hand on an empty point, or move a piece along a line to an empty point next to it.',
  mill: 'Three of your pieces in a row along a line are a mill. When your piece closes a mill, you must remove one enemy piece. Two mills at once still remove one.',
  exactMill:
    'Exactly three of your pieces in a row along a line are a mill. When your piece closes a mill, you must remove one enemy piece. Two mills at once still remove one.',
  loose:
    'A piece in a mill can never be removed. If that goes for all enemy pieces, nothing is removed.',
  looseOfRow:
    'A piece in a row of three or more can never be removed. If that goes for all enemy pieces, nothing is removed.',
  'loose-first': 'A piece in a mill can be removed only if all enemy pieces are in mills.',
  any: 'Any enemy piece can be removed, even one in a mill.',
  fly: {
    one: 'With {count} piece you fly: you may move to any empty point.',
    other: 'With {count} pieces or fewer you fly: you may move to any empty point.',
  },
  flyWithHand: {
    one: 'With {count} piece, on the board or in hand, you fly: you may move to any empty point.',
    other:
      'With {count} pieces or fewer, on the board and in hand together, you fly: you may move to any empty point.',
  },
  flyFrom: 'A piece on {points} may move to any empty point.',
  takePieces: 'You win by taking every enemy piece, down to the last.',
  leavePieces: {
    one: 'You win by leaving your opponent with {count} piece, on the board and in hand together.',
    other:
      'You win by leaving your opponent with {count} pieces, on the board and in hand together.',
  },
  rowWins:
    'You win at once with three of your pieces in a row along a line. Nothing is ever removed.',
  fullBoard: 'A full board is a draw.',

  // Markers on squares
  gridBoard: 'The board has {size}×{size} squares. Light moves first.',
  gridStart: {
    one: 'Light starts with {count} marker on the board, and Dark with {dark}.',
    other: 'Light starts with {count} markers on the board, and Dark with {dark}.',
  },
  gridHand: {
    one: 'Each player has {count} marker in hand, and places it on an empty square.',
    other:
      'Each player has {count} markers in hand, and places one on an empty square each turn until none is left.',
  },
  'exactly-three':
    'Placing a marker to make exactly three in a row {along} removes one enemy marker of your choice. Moving into a row removes nothing.',
  'three-or-more':
    'Placing a marker to make three or more in a row {along} removes one enemy marker of your choice. Moving into a row removes nothing.',
  straight: 'along a rank or a file',
  anyWay: 'along a rank, a file or a diagonal',
  rowsProtect:
    'A marker in a row of three or more along a rank or a file cannot be removed that way.',
  none: 'Markers never move.',
  step: 'A marker steps to an empty square next to it, never diagonally. The step captures each single enemy marker that it sandwiches against another of yours.',
  thenStep:
    'After that, a marker steps to an empty square next to it, never diagonally. The step captures each single enemy marker that it sandwiches against another of yours.',
  knight: 'A marker leaps like a chess knight, and captures an enemy by landing on it.',
  gridFly: {
    one: 'With {count} marker you fly to any empty square instead, and capture nothing.',
    other:
      'With {count} markers or fewer you fly to any empty square instead, and capture nothing.',
  },
  winByCentre: 'You win by reaching {centre}.',
  winByRow: 'You win by making three or more of your markers in a row, diagonals included.',
  winByBoth:
    'You win by making three or more of your markers in a row, diagonals included, through the marker just played, while you hold {centre}.',
  takeMarkers: 'You win by taking every enemy marker, down to the last.',
  leaveMarkers: {
    one: 'You win by leaving your opponent with {count} marker, on the board and in hand together.',
    other:
      'You win by leaving your opponent with {count} markers, on the board and in hand together.',
  },

  // Tafl games
  slide: 'Every piece slides any distance along a rank or a file, like a rook in chess.',
  throne: 'The throne is {squares}: {stop} may move onto it, and {cross} may cross it.',
  thrones: 'The thrones are {squares}: {stop} may move onto one, and {cross} may cross one.',
  corner: 'The corner is {squares}: {stop} may move onto it, and {cross} may cross it.',
  corners: 'The corners are {squares}: {stop} may move onto one, and {cross} may cross one.',
  // What stands for {stop} and {cross}
  allMovers: 'any piece',
  noMovers: 'no piece',
  onlyMovers: 'only {pieces}',
  attackerMovers: 'attackers',
  defenderMovers: 'defenders',
  hostile: 'In a capture it counts against {empty}, empty or not.',
  hostileByState:
    'In a capture it counts against {empty} when empty, and against {occupied} when occupied.',
  // What stands for {empty} and {occupied}
  allVictims: 'both sides',
  noVictims: 'nobody',
  onlyVictims: 'only {pieces}',
  attackerVictims: 'attackers',
  defenderVictims: 'defenders',
  noRepeating: 'By the game’s own rules, the defenders lose if a position occurs {again}.',
  defendersMayNotRepeat:
    'The defenders may not make a move after which the pieces stand as they did before, and lose if every move would.',
  camps:
    'The camps are {squares}. An attacker may move within its camp and out of it, but no piece may enter or cross a camp from outside.',
  campsTakeAttackers: 'It counts against attackers too.',
  campsTakeMost: 'It counts against attackers too, except for {squares}.',

  // Goals
  goalAllByMills: 'Make mills, three in a row, to take every enemy piece.',
  goalByMills: {
    one: 'Make mills, three in a row, until your opponent has only {count} piece.',
    other: 'Make mills, three in a row, until your opponent has only {count} pieces.',
  },
  goalAll: 'Take every enemy marker.',
  goalLeave: {
    one: 'Leave your opponent with only {count} marker.',
    other: 'Leave your opponent with only {count} markers.',
  },
  goalCentre: 'Be the first to reach {centre}.',
  goalRow: 'Make three in a row.',
  goalBoth: 'Make three in a row while you hold {centre}.',
  goalBlock: 'Leave your opponent without a move.',
  goalNone: 'Nobody can win under these rules.',

  // Endings. {side} is Light or Dark, and {sides} is Attackers or Defenders.
  sideWins: '{side} wins.',
  sidesWin: '{sides} win.',
  sideBlocked: '{side} cannot move.',
  sidesBlocked: '{sides} cannot move.',
  sideGone: '{side} has no pieces left.',
  sidesGone: '{sides} have no pieces left.',
  sideDown: '{side} is down to {count}.',
  encircled: 'The defenders are encircled.',
  'full-board': 'The board is full.',
  row: 'Three in a row.',
  'centre-reached': 'The centre is reached.',
  'two-passes': 'Neither player can move.',
  repetition: 'The same position stood three times.',
  repeatedOnce: 'The same position stood twice.',
  'no-progress': 'Nothing was placed or captured for {count} turns.',
};

export const say = messagesOf('rules', table);
