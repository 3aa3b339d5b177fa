// The opening explorer and collections. {number} is a count, already written out. {side} is Light, Dark, Attackers or Defenders.
import { messagesOf } from '../message.js';

export const table = {
  explorer: 'Opening explorer',
  collection: 'Collection',
  ownGames: 'Your games',
  pageFile: 'This page’s games',
  pasted: 'Pasted games',
  reading: 'Games read: {number}',
  delete: 'Delete this collection',
  deleted: 'The collection “{name}” was deleted.',
  putBack: 'Put back',
  notStored: 'This browser would not store the collection, so it will be gone after a reload.',
  noGames: 'There are no games yet. Play one, or open a file of games.',

  // The moves of a position
  move: 'Move',
  games: 'Games',
  results: 'Results',
  engine: 'Engine',
  /** {first} and {second} are sides. */
  tally: '{first}: {p1}. Drawn: {draws}. {second}: {p2}.',
  win: 'Wins',
  draw: 'Draws',
  loss: 'Loses',
  allMoves: 'All {count} moves',
  noMoves: 'No game went on from this position.',
  notReached: 'No game reached this position.',
  toStart: 'Go to the start',

  // The list of games
  here: 'Reached this ({number})',
  all: 'All games ({number})',
  unreadable: 'Unreadable ({number})',
  gameNumber: 'Game {number}',
  mirrored: 'Mirror image',
  more: 'Show more',

  // Filters
  words: 'Search names and events',
  filters: 'Filters',
  clear: 'Clear the filters',
  player: 'Player',
  result: 'Result',
  anyResult: 'Any',
  playerWon: 'The player won',
  playerLost: 'The player lost',
  wonBy: 'Won by {side}',
  drawn: 'Drawn',
  unfinished: 'Unfinished',
  leastTurns: 'Turns, at least',
  mostTurns: 'Turns, at most',
  from: 'From',
  to: 'Until',
};

export const say = messagesOf('explorer', table);
