// What a board says during a lesson, a puzzle or a review.
import { messagesOf } from '../message.js';

export const table = {
  // Buttons
  back: 'Back',
  next: 'Next',
  skip: 'Skip',
  again: 'Start again',
  nextPuzzle: 'Next puzzle',
  play: 'Play a game',
  playAttackers: 'Play the attackers',
  playDefenders: 'Play the defenders',
  lessonAgain: 'Take the lesson again',
  leave: 'Back to the game',

  // Steps
  step: 'Step {number} of {count}',
  lesson: 'Lesson',
  findMove: 'Find the best move.',
  right: 'Right.',
  goOn: 'Right. Keep going.',
  wrong: 'That is not the move.',
  slower: 'That wins too, but not as quickly.',
  winsToo: 'That wins too.',
  notAsked: 'That still wins, but the task asks for something else.',
  wrongRemoval: 'The mill is right, but removing that piece gives up the win.',
  pickOwn: 'First pick one of your own pieces that can move.',
  /** For screen readers. {marks} are points and arrows, such as "c3 and e3-b3". */
  marked: 'Marked on the board: {marks}.',
  hintPiece: 'Move the piece on {point}.',
  hintMove: 'Play {move}.',
  hintPlace: 'Place a piece on {point}.',
  hintStep: 'Move from {from} to {to}.',
  hintRemove: 'Then remove the piece on {point}.',
  /** {reason} is a clause such as "d2 is occupied". */
  notAllowed: 'The rules do not allow that: {reason}.',
  notation:
    'Moves are written with the board’s labels: d2-d3 goes from d2 to d3, and xg7 removes the piece on g7.',
  /** The coach's line, of which {number} turns are on the board. */
  line: 'What follows: move {number} of {count}',
  lineBack: 'One move back',
  lineOn: 'One move on',
  lessonDone: 'That was the lesson. Now try a game against the computer at its easiest level.',

  // Puzzles
  puzzle: 'Puzzle',
  numbered: 'Puzzle {number}',
  daily: 'Today’s puzzle',
  winIn: { one: 'Win with one move.', other: 'Win in {count} moves.' },
  gainIn: {
    one: 'Close a mill, and remove the one piece that keeps you winning.',
    other: 'Win a piece in {count} moves.',
  },
  solved: 'Solved!',
  /** {reason} is a sentence of the coach's that begins with "It". */
  keyMove: 'The key move was {move}. {reason}',
  solvedBefore: 'You have solved this one before.',
  difficulty: 'Difficulty {difficulty} of {most}, as computed.',
  tally: 'Solved: {count} of {total}.',
  theme: 'The theme: {theme}.',
  removalTheme: 'The right removal',
  'two-millsTheme': 'Two mills at once',
  'double-millTheme': 'The double mill',
  'two-ways-outTheme': 'Two ways out',
  threatsTheme: 'A chain of threats',
  'quiet-moveTheme': 'A quiet move',
  sacrificeTheme: 'A sacrifice',
  wallsTheme: 'Walls',

  // What an author must mend
  inStep: 'Step {number} of the lesson: {reason}',
  inPuzzle: 'Puzzle {number} of the file: {reason}',
  emptyStep: 'It has neither a move nor a comment.',
  tooManySteps: 'A file may have {count} steps or puzzles at most.',
  tooLong: 'A puzzle’s solution may have {count} steps at most.',
  noSolution: 'The puzzle has no solution: at step {number}, no move is clearly the best.',
  refuted: 'The puzzle’s solution fails at step {number}: {move} is worse than {better}.',
  lost: 'The puzzle has no solution: at step {number}, every move loses.',
  severalSolutions: 'The puzzle has several solutions: at step {number}, {moves} are equally good.',
  alreadyOver: 'The puzzle has no solution: the game is over before step 1.',
  noPuzzles: 'There is no set of puzzles for {game}. Give a puzzle of your own in position or src.',
  lessonAndPuzzle: 'A board is a lesson or a puzzle. Remove one of the two attributes.',

  // The review. {side} is Light, Dark, Attackers or Defenders.
  inaccuracy: 'Inaccuracy',
  turningPoint: 'Turning point',
  accuracy: 'Accuracy',
  percent: '{value}%',
  chances: 'Winning chances: from {before}% to {after}%.',
  chanceOf: '{side}: {value}%',
  previousMistake: 'Previous mistake',
  nextMistake: 'Next mistake',
  retryMistakes: { one: 'Try the mistake again', other: 'Try {count} mistakes again' },
  showLine: 'Show what follows',
  keepMarks: 'Write the marks into the game',
  retryPrompt: 'In the game you played {move}. Find a better move.',
  asGood: 'That is good too. The engine chose {move}.',
};

export const say = messagesOf('learn', table);
