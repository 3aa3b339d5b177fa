import 'boardlore';
import { createEngine, loadGame } from 'boardlore/engine';

const game = await loadGame('sahmatloudi');
const engine = await createEngine();
console.log(game.play((await engine.search(game, { timeMs: 100 })).move).move);
