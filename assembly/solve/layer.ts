// One layer of one table: so many pieces of the attacker's on the board, and so many in each hand.
import { Removal } from '../abi';
import { rules } from './rules';

export let pieceCount = 0;
export let attackerHand = 0;
export let defenderHand = 0;

export function useLayer(count: i32, attacker: i32, defender: i32): void {
  pieceCount = count;
  attackerHand = attacker;
  defenderHand = defender;
}

export function mostDefenders(): i32 {
  return rules.pieces - defenderHand;
}

/** If mills protect their pieces, none opens during placing, so the attacker's mills bound its removals. */
export function fewestDefenders(pieces: u32): i32 {
  if (!defenderHand || rules.removal != Removal.Loose) return 0;
  return mostDefenders() - rules.millCount(pieces);
}
