// What `<board-game>` says beyond `defaultStrings`, as far as the first download needs it.
import { messagesOf } from '../message.js';

export const table = {
  level1: 'Beginner',
  level2: 'Novice',
  level3: 'Apprentice',
  level4: 'Amateur',
  level5: 'Regular',
  level6: 'Contender',
  level7: 'Veteran',
  level8: 'Expert',
  level9: 'Master',
  level10: 'Sage',
  friend: 'Your friend',
  playFriend: 'Play a friend by link',
  placeOrMove: 'Place or move.',
  moveOrLetGo: 'Move it, or pick it again to place.',
  waitingForFriend: 'Waiting for your friend’s move.',
  continue: 'Continue',
  dismiss: 'Dismiss',
  mute: 'Mute',
  clock: 'Clock',
  noClock: 'None',
  clockOf: 'Time left for {side}',
  clockNextGame: 'The new clock starts with the next game.',
  lowTime: 'Ten seconds left.',
  keysShort: 'Arrows move · Enter picks · Page Down finds the next choice · Esc lets go',
  solvedWin:
    'With perfect play, this game is won for {side}. For an even contest, play two games and swap sides.',
  favoured:
    'Between strong players, this game favours {side}. For an even contest, play two games and swap sides.',

  win: 'wins with perfect play',
  draw: 'draws with perfect play',
  loss: 'loses with perfect play',

  withoutTables: '{problem} Play goes on by the book and the search.',
  hopeless: 'This game looks lost. You can end it here, or play on.',
  endIt: 'End the game',

  startedNew: 'New game.',
  openedOther: 'Opened: {game}.',
  previous: 'Your last game is kept.',
  broughtBack: 'This is your earlier game.',
  resultStands: 'This game is over, and its result stands.',
  bringBack: 'Back to the last game',
  keptBoth: 'This game went on differently in another tab. Both versions are kept.',
  analysedCopy: 'You are analysing a copy. The game itself is unchanged.',
  openOther: 'Open the other',
  sourceChanged: 'The author has changed this record since your last visit.',
  openYours: 'Open your version',
  storageFull:
    'This browser’s storage is full, so the game is not being saved. You can play on, but it will be gone when you leave.',
  storageBlocked:
    'This browser lets the page save nothing. You can play on, but the game will be gone when you leave.',
  storageDamaged:
    'A saved game could not be read. It is damaged, or from a newer Boardlore, and has been left as it is.',
  importStopped:
    'This browser’s storage is full: {done} of the {count} games came in. Delete some games, and import the file again for the rest.',
  badBackup: 'This backup is cut off, damaged, or from a newer Boardlore. Nothing was imported.',
  otherVersion: 'it has another format version',
  noSavedGame: 'That game is not saved in this browser.',

  noGame: 'Name a game, as in game="xonin-shatar".',
  noSuchTurn: {
    one: 'at: there is no turn {at}, since the record has {count} turn.',
    other: 'at: there is no turn {at}, since the record has {count} turns.',
  },
  badClock: 'expected minutes (up to {most}) and seconds a move, as in "5+3", but got {value}',
  opponentStuck: 'The opponent could not move.',
  sideIsComputers: 'the computer plays {side}. Give it the other side, or set computer="none"',
  opponentFailed: 'The opponent could not move: {reason}',
  opponentSilent: 'The opponent gave no move in {seconds} seconds.',
  badJson: 'ruleset: this is not valid JSON: {reason}',
  badPieceName: 'piece-names: expected our word and yours, as in "king=khan", but got {value}.',
  playedAfterEnd: '{move} cannot be played: the game is over.',
  unknownString: 'strings: {name} is not in defaultStrings.',
  wrongString: '{field}: expected {kind}, but got {value}.',
};

export const say = messagesOf('element', table);
