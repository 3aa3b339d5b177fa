import { Family } from '../../../../assembly/abi.js';
import { GRID_MILLS, type GridRuleset, MOVEMENTS } from '../../../games/ruleset.js';
import { TUNING } from './weights.js';
import { type Kernel, type Word, squareCode } from './kernel.js';

export const grid: Kernel<GridRuleset> = {
  code: Family.Grid,
  encode,
  pointCode: squareCode,
  weightSet: () => 'grid',
  tuning: () => TUNING.grid,
};

function encode(ruleset: GridRuleset): Word[] {
  return [
    ruleset.size,
    MOVEMENTS.indexOf(ruleset.movement),
    GRID_MILLS.indexOf(ruleset.mill),
    ruleset.losesAt ?? -1,
    ruleset.fliesAt,
    ruleset.diagonalMills,
    ruleset.rowsProtect,
    ruleset.goal.includes('row'),
    ruleset.goal.includes('centre'),
  ];
}
