// @ts-check
import 'boardlore';
import { loadGame } from 'boardlore/engine';

const board = document.createElement('board-game');
board.addEventListener('move', async ({ detail }) => (await loadGame('tablut')).play(detail.move));
// @ts-expect-error The types must know that a level is a number.
board.level = 'high';
