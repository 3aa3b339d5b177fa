import { KERNEL_RULES } from '../core/memory';
import { readFlag, readWord } from '../core/rules';
import { Square } from '../core/squares';

@unmanaged
@final
export class GridRules {
  size!: i32;
  movement!: i32;
  mill!: i32;
  /** A side with this many markers or fewer loses; -1 for never. */
  losesAt!: i32;
  fliesAt!: i32;
  diagonalMills!: bool;
  /** Whether a marker in an orthogonal row of three is safe from a mill. */
  rowsProtect!: bool;
  rowWins!: bool;
  /** With `rowWins` a row counts only while the centre is held; without, reaching it wins. */
  centreCounts!: bool;

  read(): void {
    this.size = readWord();
    this.movement = readWord();
    this.mill = readWord();
    this.losesAt = readWord();
    this.fliesAt = readWord();
    this.diagonalMills = readFlag();
    this.rowsProtect = readFlag();
    this.rowWins = readFlag();
    this.centreCounts = readFlag();
  }

  @inline centre(): i32 {
    return Square.at(this.size >> 1, this.size >> 1);
  }

  @inline fullLine(): i32 {
    return (1 << this.size) - 1;
  }

  @inline has(square: i32): bool {
    return (Square.rank(square) as u32) < (this.size as u32) && Square.file(square) < this.size;
  }
}

export const rules = changetype<GridRules>(KERNEL_RULES);
