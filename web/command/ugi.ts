// `npm run -s ugi -- ID`: the engine on standard input and output.
import { createInterface } from 'node:readline';
import { UsageError, invocation, runCommand } from './cli.js';
import { readGameSpec } from './game-spec.js';
import { UgiSession } from './ugi/session.js';

await runCommand(async () => {
  const spec = process.argv.slice(2).join(' ');
  const usage = `Name a game, as in: ${invocation('ugi')} xonin-shatar`;
  if (spec === '--help') return console.log(`Speaks the Universal Game Interface. ${usage}`);
  if (!spec) throw new UsageError(usage);
  const session = await UgiSession.open(readGameSpec(spec), (line) =>
    process.stdout.write(`${line}\n`),
  );
  for await (const line of createInterface({ input: process.stdin })) {
    if (line.trim() === 'quit') return session.quit().then(() => process.exit(0));
    session.receive(line);
  }
  await session.finish();
});
