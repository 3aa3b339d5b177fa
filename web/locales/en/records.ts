// Reading and writing records. {text}, {name}, {tag} and {value} quote what the file says.
import { messagesOf } from '../message.js';

export const table = {
  atLine: 'Line {line}: {reason}',
  inGame: 'Game {number}: {reason}',
  atTurn: 'Turn {turn}, {reason}',

  // Files and links
  notInput: 'A record is text or bytes, not {value}.',
  notText:
    'This file is not text, or is UTF-16 without a byte-order mark. If it is a game record, save it as UTF-8.',
  noGame: 'There is no game in this text.',
  ludiiDescription:
    'This is a Ludii description (.lud) of a game’s rules, and no record of a game that was played. Open it in Ludii. A trial that Ludii saves can be opened here.',
  backup:
    'This is a backup of saved games, not a record. Open it with “Import games” on Boardlore’s Study page.',
  notFetched: 'src: {url} could not be fetched ({reason}).',
  tooFewGames: {
    one: 'There is no game {index}: the file holds only one game.',
    other: 'There is no game {index}: the file holds only {count} games.',
  },
  linkVersion: 'The link has format version {value}, and this Boardlore reads version {version}.',
  linkDamaged: 'The link is cut short or damaged.',
  recordVersion:
    'The record has format version {value}, and this Boardlore reads version {version}.',

  // Limits
  tooLarge: 'The record is larger than the limit of 5 MB.',
  collectionTooLarge: 'The file is larger than the limit of 50 MB for a collection.',
  tooLong: 'The game is longer than the limit of 10,000 turns.',
  tooDeep: 'The variations are nested deeper than the limit of 200.',
  tooManyGames: 'There are more games than the limit of 20,000 in one file.',

  // Which game it is
  whichGame: "The record doesn't name its game. It could be: {candidates}.",
  noGameFits: 'No game of the catalogue allows {text} here.',
  ludiiGame: "Ludii's {name} is not one of our games.",
  ludiiSetUp: 'The trial is set up with pieces that this game does not have.',
  playOkGame: "PlayOK's game type {value} is not Nine Men's Morris.",
  sanmillFen: 'The FEN is not a Sanmill position at the start of a turn.',
  drawRulesTag: 'DrawRules is "on" or "off", not {value}.',

  // Slips
  notAMove: '{text} is not a move. Write it like d2, d2-d3 or d2-d3xg7.',
  moveOrRemark: '{text} could be a move or a remark. Put a remark in curly brackets.',
  captureCount: {
    one: '{move} captures one piece, and the record says {written}.',
    other: '{move} captures {count} pieces, and the record says {written}.',
  },
  notOnBoard: 'This is not a move on the board of this game.',
  malformedTag: 'A tag should look like [Name "value"].',
  openTag: 'The tag {tag} is not closed with "]".',
  openComment: 'A comment is not closed with "{closer}".',
  openVariation: 'A variation is not closed with ")".',
  variationFirst: 'A variation must follow a move.',
  noVariation: 'This ")" closes no variation.',
  noBranch: 'There is no move {name} for this variation to branch from.',
  openQuote: 'A quotation mark in this row is not closed.',
  rowWithoutMoves: 'This row has no moves.',
  emptyCell: 'A move is missing: the cell before this move is empty.',
  wrongSide: "This row gives the move to {name}, but it is the other side's turn.",
  gameResumed: 'The rows of the game {name} do not stand together. Sort the table by game.',
  rowOutOfOrder: 'The row numbered {number} follows the row numbered {previous}.',

  // Notes on a record that was read all the same
  strayBytes: 'A damaged character was replaced with "�".',
  notUnicode: 'The file is not valid UTF-8 and was read as Windows-1252. Check its names.',
  defendersFirst: 'The defenders move first here, though in {name} the attackers do.',
  defendersFirstOr:
    'The defenders move first here, though in {name} the attackers do. If the game was played with camps, name it "{other}".',
  attackersFirst:
    'The column {name} was read first, since the attackers begin. If the defenders began, name the game "tablut-ashton", or call the columns "first" and "second".',
  scoreOfFirstMover: 'The score was read with the defenders first, since they move first.',
  oneToALine: 'Each line was read as a game of its own.',
  wordsKept: '{text} is not a move, and was kept as a comment.',
  noWinner: 'The ending {text} does not settle who won, so the game has no result.',
  numberedPoints: "The points are numbers, and were read as PlayOK's for Nine Men's Morris.",
  numberOutOfStep: 'The move number {number} does not fit the moves before it. One may be missing.',
  tagRepeated: 'The tag {tag} is given twice, and {value} was left out.',
  unknownVariant: 'The variant {name} is not one that we know. Its rules may differ.',
  unknownResult: '{text} is not a result that we know, so it names no winner.',
  twoResults: 'The record gives two results, and the one after the moves was kept.',
  resultKept: 'The rules end this game with another result. The one in the record was kept.',
  takenForHeader: 'This row was read as the names of the columns.',
  columnsDropped: {
    one: 'Column {columns} has numbers but no name, and was left out.',
    other: 'Columns {columns} have numbers but no names, and were left out.',
  },

  // Writing
  otgFamily: "OpenTafl's format holds only tafl games, not {name}.",
  otgRules: "OpenTafl's format cannot hold these house rules: {rules}.",
  otgPass: "OpenTafl's format cannot hold a pass.",
} as const;

export const say = messagesOf('records', table);
