// `boardlore lud`: a game's rules as a description for Ludii.
import { Command, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { formatLud, loadGame } from '../boardlore-engine.js';
import { GAME_FORMS, readGameSpec } from './game-spec.js';

export function ludCommand(): CommandUnknownOpts {
  return new Command('lud')
    .description('Print a game’s rules as a Ludii description (.lud)')
    .argument('<game>', GAME_FORMS)
    .option('--no-draw-rules', 'leave out repetition and the draw for lack of progress')
    .action(async (game, { drawRules }) => {
      // Loading also refuses a game that is over before its first move.
      const { ruleset } = await loadGame(readGameSpec(game));
      process.stdout.write(formatLud(ruleset, { drawRules }));
    });
}
