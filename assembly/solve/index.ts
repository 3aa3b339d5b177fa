// The solver module's exports. `web/engine/exact/solver/module.ts` has their types.
import { Task } from './abi';
import { Classes, onAxes } from './classes';
import { Lanes } from './cube';
import { fewestDefenders, mostDefenders } from './layer';
import { fillPackingTables, rankOf } from './packing';
import { rules } from './rules';
import { doTask } from './tasks';

export { layOut, useLayer } from './layer';
export { useThread } from './memory';
export { forgetFrom, useBuffers } from './tasks';

/** Reads the rules and makes the tables that all threads share. */
export function configure(pieces: i32): void {
  rules.read(pieces);
  Lanes.fillTables();
  fillPackingTables();
  Classes.build();
}

/** Goes from class `first` to class `last`, up or down, and returns about how much has changed. */
export function run(task: Task, first: i32, last: i32): i32 {
  const step = first <= last ? 1 : -1;
  let changed = 0;
  for (let index = first; index != last + step; index += step) changed += doTask(task, index);
  return changed;
}

export function classOf(attacker: u32): i32 {
  return Classes.indexOf(attacker);
}

export function offsetOf(count: i32, index: i32): u32 {
  return Classes.at(count, index).offset;
}

/** The bit of a position in its cube. */
export function setOf(attacker: u32, defender: u32): u32 {
  const symmetry = Classes.symmetryOf(attacker);
  const axes = rules.axesBeside(Classes.image(symmetry, attacker));
  return onAxes(axes, Classes.image(symmetry, defender));
}

/** The bit of a position in its packed cube, or -1 if it is not kept. */
export function packedBitOf(attacker: u32, defender: u32): i32 {
  const fewest = fewestDefenders(attacker);
  const count = popcnt(defender) as i32;
  if (count < fewest || count > mostDefenders()) return -1;
  return rankOf(setOf(attacker, defender), fewest, mostDefenders());
}
