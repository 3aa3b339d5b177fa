// Self-play keeps whole games, which stay good whatever a network's inputs are. A game is 32-bit
// words: its turns, its result (1 if the first player won, -1 if the second), and for each turn the
// move played, the best move found (0 in the random opening) and that move's score.
import { NO_MOVE, PROVEN_WIN } from '../../assembly/abi.js';
import { type Random, seededRandom } from '../random.js';
import { Player } from './player.js';

const MAX_OPENING_TURNS = 10;
/** The share of later turns played at random, to reach positions that good play avoids. */
const STRAY_CHANCE = 0.02;
/** A decided game teaches little, so until one has been this even the side that leads moves at random. */
const EVEN_SCORE = 150;
/** Most games are adjudicated at this score. The others go on to a proof, and teach how to finish. */
const DECIDED_SCORE = 900;
const ADJUDICATED_SHARE = 0.7;
const TURN_WORDS = 3;

export interface SelfPlay {
  readonly rules: Int32Array;
  readonly start: Uint8Array;
  /** How many positions to search, and with how many nodes each. */
  readonly positions: number;
  readonly nodes: number;
  readonly seed: number;
  /** Whether to play only the best moves after the opening. */
  readonly isEarnest?: boolean;
}

export class PlayedGame {
  readonly #words: Int32Array;
  readonly #at: number;

  constructor(words: Int32Array, at: number) {
    this.#words = words;
    this.#at = at;
  }

  get length(): number {
    return this.#word(0);
  }

  /** 1 for a win, a half for a draw. */
  scoreOf(isFirstPlayer: boolean): number {
    return (1 + (isFirstPlayer ? 1 : -1) * this.#word(1)) / 2;
  }

  move(turn: number): number {
    return this.#word(2 + TURN_WORDS * turn);
  }

  best(turn: number): number {
    return this.#word(3 + TURN_WORDS * turn);
  }

  score(turn: number): number {
    return this.#word(4 + TURN_WORDS * turn);
  }

  #word(offset: number): number {
    return this.#words[this.#at + offset] ?? 0;
  }
}

export function readGames(file: Uint8Array): PlayedGame[] {
  const words = new Int32Array(new Uint8Array(file).buffer);
  const games: PlayedGame[] = [];
  for (let at = 0; at < words.length; at += 2 + TURN_WORDS * (words[at] ?? 0))
    games.push(new PlayedGame(words, at));
  return games;
}

export async function selfPlay(task: SelfPlay): Promise<Uint8Array> {
  const player = await Player.create();
  const random = seededRandom(task.seed);
  const words: number[] = [];
  for (let searched = 0; searched < task.positions;) {
    const { turns, result } = playGame(player, task, random);
    words.push(turns.length, result, ...turns.flat());
    searched += Math.max(1, turns.filter(([, best]) => best !== NO_MOVE).length);
  }
  return new Uint8Array(Int32Array.from(words).buffer);
}

function playGame(
  player: Player,
  { rules, start, nodes, isEarnest }: SelfPlay,
  random: Random,
): { turns: [move: number, best: number, score: number][]; result: number } {
  const openingTurns = 1 + random() * MAX_OPENING_TURNS;
  const turns: [number, number, number][] = [];
  const decidedScore = !isEarnest && random() < ADJUDICATED_SHARE ? DECIDED_SCORE : PROVEN_WIN;
  let hasBeenEven = false;
  player.begin(rules, start);
  for (;;) {
    const result = player.result();
    if (result !== undefined) return { turns, result };
    const [best, score] = turns.length < openingTurns ? [NO_MOVE, 0] : player.search(nodes, random);
    hasBeenEven ||= best !== NO_MOVE && Math.abs(score) < EVEN_SCORE;
    const isDecided = Math.abs(score) > (hasBeenEven ? decidedScore : PROVEN_WIN);
    const strayChance = !hasBeenEven && score > 0 ? 1 : STRAY_CHANCE;
    const strays = !isDecided && !isEarnest && random() < strayChance;
    const move = best === NO_MOVE || strays ? player.anyMove(random) : best;
    turns.push([move, best, score]);
    if (isDecided) return { turns, result: Math.sign(score) * player.mover };
    player.play(move);
  }
}
