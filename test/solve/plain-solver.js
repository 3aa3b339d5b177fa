// A slow solver that shares nothing with the real one, nor with the kernel: it lists every position
// that play can reach, and works back from the finished games.

const count = (set) => set.toString(2).replaceAll('0', '').length;
const bitsOf = (set) => (set ? [set & -set, ...bitsOf(set & (set - 1))] : []);

function rulesOf({ ruleset, points }) {
  const bit = (name) => (name ? 1 << points.findIndex((point) => point.name === name) : 0);
  const lines = ruleset.board.lines.map((line) => line.map(bit));
  const all = (1 << points.length) - 1;
  const flying = ruleset.flyingPoints.reduce((set, name) => set | bit(name), 0);
  const near = new Map(bitsOf(all).map((point) => [point, 0]));
  const rows = [];
  for (const line of lines) {
    line.forEach((point, at) => {
      near.set(point, near.get(point) | line[at - 1] | line[at + 1]);
      if (line[at + 2])
        rows.push([point | line[at + 1] | line[at + 2], line[at - 1] | line[at + 3]]);
    });
  }
  const millsOf = (set) => rows.filter(([row]) => (set & row) === row);
  const closes = (set, to) =>
    millsOf(set).some(([row, ends]) => row & to && !(ruleset.exactlyThree && set & ends));
  const victims = (set) => {
    const loose = millsOf(set).reduce((rest, [row]) => rest & ~row, set);
    return { any: set, loose, 'loose-first': loose || set }[ruleset.removal];
  };

  /** The positions after each move, or the value of a finished game. */
  return ({ own, foe, ownHand, foeHand }) => {
    if (count(own) + ownHand <= ruleset.losesAt) return 'loss';
    if (ruleset.rowWins && millsOf(foe).length) return 'loss';
    const empty = all & ~own & ~foe;
    const turn = (mine, theirs) => ({
      own: theirs,
      foe: mine,
      ownHand: foeHand,
      foeHand: Math.max(0, ownHand - 1),
    });
    const next = (ownHand ? [0] : bitsOf(own)).flatMap((from) => {
      const goesAnywhere = !from || from & flying || count(own) <= ruleset.fliesAt;
      return bitsOf(goesAnywhere ? empty : empty & near.get(from)).flatMap((to) => {
        const mine = own ^ from ^ to;
        const taken = closes(mine, to) && !ruleset.rowWins ? bitsOf(victims(foe)) : [];
        return (taken.length ? taken : [0]).map((victim) => turn(mine, foe ^ victim));
      });
    });
    if (next.length) return next;
    if (!empty && ruleset.fullBoardDraws) return 'draw';
    return ruleset.blocked === 'loses' ? 'loss' : [turn(own, foe)];
  };
}

/** Every position of a game of up to 12 points, each with its `value` for the player to move. */
export function solvePlainly(game) {
  const successors = rulesOf(game);
  const nodes = new Map();
  const nodeOf = (position) => {
    const { own, foe, ownHand, foeHand } = position;
    const key = own + 4096 * (foe + 4096 * (ownHand + foeHand));
    if (!nodes.has(key)) nodes.set(key, { position, value: 'draw', parents: [], open: 0 });
    return nodes.get(key);
  };
  nodeOf({ own: 0, foe: 0, ownHand: game.ruleset.pieces, foeHand: game.ruleset.pieces });
  const decided = [];
  for (const node of nodes.values()) {
    const next = successors(node.position);
    if (next === 'loss') decided.push(Object.assign(node, { value: next }));
    if (!Array.isArray(next)) continue;
    node.open = next.length;
    for (const position of next) nodeOf(position).parents.push(node);
  }
  for (const { value, parents } of decided) {
    for (const parent of parents) {
      if (parent.value !== 'draw' || (value === 'win' && --parent.open)) continue;
      parent.value = value === 'loss' ? 'win' : 'loss';
      decided.push(parent);
    }
  }
  return [...nodes.values()];
}
