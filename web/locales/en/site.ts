// The site's navigation, its main headings, and what stands around a board. {game} is a game's name.
import { messagesOf } from '../message.js';

export const table = {
  Play: 'Play',
  Learn: 'Learn',
  Study: 'Study',
  Explore: 'Explore',
  Embed: 'Embed',
  Speed: 'Speed',
  language: 'Language',
  footer:
    'Everything runs in your browser. The games and their history follow the Digital Ludeme Project.',
  translated:
    'This translation was made by a language model, and no native speaker has checked it. Some pages are in English only.',
  game: 'Game',
  houseRules: 'House rules',
  findGame: 'Find a game by name, place or rule',
  noGameFound: 'No game matches.',
  compareInLab: 'Compare them in the Lab',
  newVersion: 'A new version is ready.',
  update: 'Update',
  later: 'Later',

  playGame: 'Play {game}',
  analyse: 'Analyse this game',
  about: 'About {game}',
  more: 'Diagrams, sources and more on {game}',
  related: 'Related games',
  unfinished: 'Games to continue',
  turns: { one: '{game} · {count} turn', other: '{game} · {count} turns' },
  againstLevel: 'Against level {level} · {date}',
  againstFriend: 'Against a friend · {date}',
  results: 'Your results',

  learnGame: 'Learn {game}',
  rulesLesson: 'The rules',
  strategyLesson: 'Strategy',
  daily: 'Today’s puzzle',
  practice: 'Practice',
  byTheme: 'Puzzles by theme',
  escapeTheme: 'The escape',
  captureTheme: 'The final capture',
  aboutPuzzles:
    'Practice gets harder as you solve, and easier when you need help. The computer found these puzzles in games against itself and proved each solution. It also computed their themes and difficulties.',
  noPuzzles: 'This game has a lesson, but no puzzles.',
  themesFailed: 'The themes could not be downloaded.',
  otherPuzzles: 'Puzzles in other games',
  writeOwn: 'Write your own',

  analysisBoard: 'Analysis board',
  newBoard: 'New board',
  yourGames: 'Your games',

  'The games': 'The games',
  'The Lab': 'The Lab',
  startHere: 'Start here',
  millGames: 'Mill games',
  taflGames: 'Tafl games',
  gridGames: 'Other reconstructions of Sahmatloudi',

  embedHeading: 'Put a board on your page',
};

export const say = messagesOf('site', table);
