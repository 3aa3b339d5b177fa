// `boardlore ugi`: the engine on standard input and output.
import { createInterface } from 'node:readline';
import { Command, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { GAME_FORMS, readGameSpec } from './game-spec.js';
import { UgiSession } from './ugi/session.js';

export function ugiCommand(): CommandUnknownOpts {
  return new Command('ugi')
    .description('The engine on standard input and output, in the Universal Game Interface')
    .argument('<game...>', GAME_FORMS)
    .action((words) => serve(words.join(' ')));
}

async function serve(spec: string): Promise<void> {
  const session = await UgiSession.open(readGameSpec(spec), (line) =>
    process.stdout.write(`${line}\n`),
  );
  for await (const line of createInterface({ input: process.stdin })) {
    if (line.trim() === 'quit') return session.quit().then(() => process.exit(0));
    session.receive(line);
  }
  await session.finish();
}
