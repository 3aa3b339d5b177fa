// Plays pairs of games, refereed by our own rules.
import type { Game, Player } from '../../boardlore-engine.js';
import { messageOf } from '../../games/errors.js';
import { opponent } from '../../games/ruleset.js';
import { UsageError } from '../cli.js';
import type { Contestant } from './contestant.js';
import { Forfeit } from './process.js';

export type Seat = 'first' | 'second';

export interface PlayedGame {
  readonly pair: number;
  /** The side that the first engine had. */
  readonly firstPlays: Player;
  readonly winner: Player | null;
  readonly reason: string;
  readonly forfeitedBy?: Seat;
  readonly moves: string;
  readonly thinking: Record<Seat, { ms: number; moves: number }>;
}

export function firstScore({ winner, firstPlays }: PlayedGame): number {
  return winner === null ? 0.5 : Number(winner === firstPlays);
}

/** One game at a time between two engines. One that forfeits is started afresh for the next game. */
export class Table {
  readonly #open: (seat: Seat) => Promise<Contestant>;
  readonly #seated = new Map<Seat, Contestant>();

  constructor(open: (seat: Seat) => Promise<Contestant>) {
    this.#open = open;
  }

  async seat(seat: Seat): Promise<Contestant> {
    const contestant = this.#seated.get(seat) ?? (await this.#open(seat));
    this.#seated.set(seat, contestant);
    return contestant;
  }

  async play(opening: Game, pair: number, firstPlays: Player, seed: number): Promise<PlayedGame> {
    const game = opening.clone();
    const thinking = { first: { ms: 0, moves: 0 }, second: { ms: 0, moves: 0 } };
    const summary = (): Omit<PlayedGame, 'winner' | 'reason'> => ({
      pair,
      firstPlays,
      moves: game.moves.join(' '),
      thinking,
    });
    let seat: Seat = 'first';
    try {
      for (seat of ['first', 'second'] as const) await (await this.seat(seat)).newGame?.();
      for (let turn = 0; !game.result; turn++) {
        seat = game.turn === firstPlays ? 'first' : 'second';
        const contestant = await this.seat(seat);
        await contestant.prepare?.(game);
        const began = performance.now();
        const move = await contestant.choose(game, seed * 1000 + turn);
        thinking[seat].ms += performance.now() - began;
        thinking[seat].moves++;
        playOrForfeit(game, move);
      }
      return { ...summary(), ...game.result };
    } catch (error) {
      // A match that is wrongly set up is no engine's loss.
      if (error instanceof UsageError) throw error;
      this.#seated.get(seat)?.close();
      this.#seated.delete(seat);
      const winner = seat === 'first' ? opponent(firstPlays) : firstPlays;
      return { ...summary(), winner, reason: messageOf(error), forfeitedBy: seat };
    }
  }

  close(): void {
    for (const contestant of this.#seated.values()) contestant.close();
  }
}

function playOrForfeit(game: Game, move: string): void {
  try {
    game.play(move);
  } catch (error) {
    throw new Forfeit(`played an illegal move: ${messageOf(error)}`);
  }
}
