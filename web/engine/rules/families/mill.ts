import { Family, Removal } from '../../../../assembly/abi.js';
import { pointsOf } from '../../../games/board.js';
import { linksOf, triplesOf } from '../../../games/mill-shape.js';
import { type MillRuleset, REMOVALS } from '../../../games/ruleset.js';
import { TUNING } from './weights.js';
import { type Kernel, type Word, counted } from './kernel.js';

export const mill: Kernel<MillRuleset> = {
  code: Family.Mill,
  encode,
  pointCode: (_, index) => index,
  weightSet: () => 'mill',
  tuning: () => TUNING.mill,
};

function encode(ruleset: MillRuleset): Word[] {
  const names = pointsOf(ruleset).map((point) => point.name);
  const set = (points: readonly string[]): number[] =>
    counted([...new Set(points)].map((name) => names.indexOf(name)));
  return [
    ruleset.rowWins ? Removal.None : REMOVALS.indexOf(ruleset.removal),
    ruleset.losesAt,
    ruleset.fliesAt,
    ruleset.exactlyThree,
    ruleset.fullBoardDraws,
    ruleset.movesWhilePlacing,
    names.length,
    ...set(ruleset.flyingPoints),
    ...counted(linksOf(ruleset.board).map(set)),
    ...counted(
      triplesOf(ruleset.board).map(({ points, flanks }) => [...set(points), ...set(flanks)]),
    ),
  ];
}
