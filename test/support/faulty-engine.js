// A UGI engine that misbehaves in the way that its argument names.
import { createInterface } from 'node:readline';

const FAULTS = {
  crash: () => process.exit(3),
  hang: () => undefined,
  cheat: () => console.log('bestmove k9'),
};

for await (const line of createInterface({ input: process.stdin })) {
  if (line === 'ugi') console.log('ugiok');
  if (line === 'isready') console.log('readyok');
  if (line.startsWith('go')) FAULTS[process.argv[2]]();
}
