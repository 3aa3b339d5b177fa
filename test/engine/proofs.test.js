// The search on the checked build, which compares every shortcut with plain move generation.
import { expect, test } from 'vitest';
import { BUCKET_BYTES, MAX_DEPTH, PROVEN_WIN, WIN, WINNER_SHIFT } from '../../assembly/abi.ts';
import { compileWasm } from '../../scripts/compile-wasm.ts';
import { games, loadGame } from '../../web/boardlore-engine.ts';
import { NETWORK } from '../../web/engine/evaluation/evaluators.ts';
import { encodeRules } from '../../web/engine/rules/encode.ts';
import { TUNING } from '../../web/engine/rules/families/weights.ts';
import { WasmInstance, arenaAddress, createMemory } from '../../web/engine/wasm/instance.ts';
import { pick, playRandomly, seededRandom } from '../support/games.js';
import { randomGame } from '../support/rulesets.js';

const RULESETS = Number(process.env.PROOF_RULESETS ?? 40);
const TABLE_BYTES = 2 ** 16;
/** Longer proofs would take exhaustive search too long. */
const LONGEST_PROOF = 5;

const host = { poll: () => false, report: () => undefined };
const instance = await WasmInstance.create(
  await compileWasm('assembly/index.ts', 'checked'),
  createMemory(1, TABLE_BYTES),
  0,
  host,
);
const { wasm } = instance;

function use(rules) {
  instance.configure(rules);
  instance.bytes.fill(0, arenaAddress(1), arenaAddress(1) + TABLE_BYTES);
}

/** The table is kept from one search to the next, as it is in a game. */
function search(game, nodes, depth = MAX_DEPTH) {
  instance.position = game.encoded.position;
  instance.setHistory(game.encoded.history);
  wasm.useTable(arenaAddress(1), TABLE_BYTES / BUCKET_BYTES, game.moves.length);
  wasm.prepareSearch(nodes, 1, 0, 0);
  try {
    wasm.search(wasm.listLegalMoves(), depth, 1);
  } catch ({ stack }) {
    const [check] = /assembly\S+/.exec(stack);
    throw new Error(`${check} failed below ${game.position} in ${JSON.stringify(game.ruleset)}`);
  }
  const [{ score, moves }] = instance.lines(1);
  const winIn = Math.abs(score) > PROVEN_WIN ? Math.sign(score) * (WIN - Math.abs(score)) : 0;
  return { move: game.notation.word(moves[0]), winIn };
}

/** Exhaustive search with nothing but the rules, straight on the kernel for speed. */
function isWonWithin(game, player, limit) {
  const winner = Number(player === 'p2');
  const visit = (position, history, turns) => {
    const [, , side, quietTurns] = new Int32Array(position.buffer);
    const past = history.slice(Math.max(0, history.length - quietTurns));
    instance.position = position;
    instance.setHistory(past);
    const outcome = wasm.outcome();
    if (outcome || !turns) return outcome !== 0 && outcome >> WINNER_SHIFT === winner;
    const longer = [...past, new BigUint64Array(position.buffer)[0]];
    const children = instance.legalMoves().map((move) => {
      instance.position = position;
      wasm.play(move);
      return instance.position;
    });
    const wins = (left) => (child) => visit(child, longer, left);
    if (side !== winner) return children.every(wins(turns - 1));
    // Short wins first, since most wins are short.
    return (turns > 2 && visit(position, history, turns - 2)) || children.some(wins(turns - 1));
  };
  return visit(game.encoded.position.slice(), [...game.encoded.history], limit);
}

function expectTrue(game, { move, winIn }) {
  const claim = `${winIn} by ${move} after ${game.moves} in ${JSON.stringify(game.ruleset)}`;
  const mover = game.turn;
  if (winIn < 0) {
    expect(isWonWithin(game, mover === 'p1' ? 'p2' : 'p1', -winIn), claim).toBe(true);
  } else {
    game.play(move);
    expect(isWonWithin(game, mover, winIn - 1), claim).toBe(true);
    game.undo();
  }
}

test.each([
  ['tafl', 'tafl'],
  ['tafl', 'rankedTafl'],
  ['mill', 'mill'],
  ['grid', 'grid'],
])(
  'under random %s rules and the %s settings every shortcut holds, and every short proof is true',
  async (family, settings) => {
    const random = seededRandom(1);
    let proofs = 0;
    for (let count = 0; count < RULESETS * { tafl: 3, mill: 1, grid: 2 }[family]; count++) {
      const game = await randomGame(family, random);
      use(encodeRules(game.ruleset, true, undefined, TUNING[settings]));
      while (!game.result && game.moves.length < 24) {
        // Small budgets also stop searches in the middle of a depth.
        const found = search(game, 20 + Math.floor(random() ** 4 * 1000));
        if (found.winIn && Math.abs(found.winIn) <= LONGEST_PROOF) {
          expectTrue(game, found);
          proofs += Number(Math.abs(found.winIn) > 2);
        }
        game.play(random() < 0.6 ? found.move : pick(random, game.legalMoves()));
      }
    }
    expect(proofs).toBeGreaterThan(RULESETS / 4);
  },
  RULESETS * 2000,
);

test.each(games.map(({ id }) => id))('in %s every shortcut holds', async (id) => {
  const random = seededRandom(1);
  const game = await loadGame(id);
  use((await NETWORK.load(game)) ?? game.encoded.rules);
  for (; !game.result && game.moves.length < 80; playRandomly(game, random, 19))
    expect(game.legalMoves()).toContain(search(game, 200).move);
});

test.each([
  [
    'a capture against a square that is hostile to the king alone',
    'dim:7 corh:K ks:w start:/3t3/3t3/3T3/ttTKTtt/3T3/3t3/3t3/',
    '/7/tKt4/1t5/7/7/7/7/ p2 0',
  ],
  [
    'a ring around the king and its goal',
    'dim:5 esc:c surf:y atkf:n cor:b2, cen: ks:s start:/1ttt1/t3t/t1K1t/t3t/1tt1t/',
  ],
])('no win is claimed that %s refutes', async (_, rules, position) => {
  const game = await loadGame(rules, { position });
  use(game.encoded.rules);
  const found = search(game, 5000, 10);
  expect(found.winIn).not.toBe(3);
  if (found.winIn && Math.abs(found.winIn) <= LONGEST_PROOF) expectTrue(game, found);
});

test('the checked build notices a position that contradicts itself', async () => {
  const game = await loadGame('brandubh');
  use(game.encoded.rules);
  const position = game.encoded.position.with(0, game.encoded.position[0] ^ 1);
  const broken = { ...game, moves: [], encoded: { ...game.encoded, position } };
  expect(() => search(broken, 100)).toThrow(/checkAgainstSetUp/);
});
