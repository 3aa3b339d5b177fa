// The solver module's exports. `web/engine/exact/solver/module.ts` has their types.
import { Task } from './abi';
import { Classes, onAxes } from './classes';
import { fillCoderTables } from './coder';
import { Lanes } from './cube';
import { rules } from './rules';
import { doTask } from './tasks';

export { countBlock, decodeBlock } from './blocks';
export { useLayer } from './layer';
export { useThread } from './memory';
export { forgetFrom, useBuffers } from './tasks';

/** Makes the tables that all threads share. `decodeBlock` needs no more than this. */
export function fillTables(): void {
  Lanes.fillTables();
  fillCoderTables();
}

/** Reads the rules, and finds their classes. */
export function configure(pieces: i32): void {
  rules.read(pieces);
  Classes.build();
}

/** Goes from class or block `first` to `last`, up or down, and returns about how much has changed. */
export function run(task: Task, first: i32, last: i32): i32 {
  const step = first <= last ? 1 : -1;
  let changed = 0;
  for (let index = first; index != last + step; index += step) changed += doTask(task, index);
  return changed;
}

export function classOf(attacker: u32): i32 {
  return Classes.indexOf(attacker);
}

/** The bit of a position in its cube. */
export function setOf(attacker: u32, defender: u32): u32 {
  const symmetry = Classes.symmetryOf(attacker);
  const axes = rules.axesBeside(Classes.image(symmetry, attacker));
  return onAxes(axes, Classes.image(symmetry, defender));
}
