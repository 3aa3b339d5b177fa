import type { Turn } from '../../engine/rules/game.js';
import { type Player, opponent } from '../../games/ruleset.js';
import { joinComment, splitComment } from '../../records/annotations.js';
import { type GameEnd, lineAfter } from '../../records/record.js';
import { Clock, type TimeControl, type Times } from './clock.js';
import type { Players } from './opponent.js';
import { type Parts, Sheet } from './sheet.js';
import { type Notes, sharedTurns } from './timeline.js';

/** Who sits at the board as a move is made, or a game given up. */
export interface Seating {
  readonly players: Players | undefined;
  /** Whether the engine itself, and only it, plays the computer's side. */
  readonly isFair: boolean;
}

/** A game in play. Only its players' moves, their undo, its clock and an ending change it. */
export class LiveGame extends Sheet {
  readonly kind = 'live';

  constructor(parts: Parts) {
    super(parts);
    const { root } = this.tree.record;
    const line = [root, ...lineAfter(root)];
    if (!line.includes(this.head)) this.state.head = line.pop() ?? root;
  }

  get isAtHead(): boolean {
    return this.tree.node === this.head;
  }

  override get playedMoves(): string[] {
    return this.tree.record.moves.slice(0, this.#turnCount);
  }

  /** The player whose time it is. The clock waits for a person's first move, and so for a visitor. */
  get timedPlayer(): Player | undefined {
    const { record, game, path } = this.tree;
    const turns = this.#turnCount;
    if (!turns || !(record.tags['TimeControl'] || this.details.synced)) return undefined;
    return (turns - path.length) % 2 ? opponent(game.turn) : game.turn;
  }

  /** False once every move is taken back: ending there would delete the whole record. */
  get canEnd(): boolean {
    return this.head !== this.tree.record.root || !this.head.children.length;
  }

  /** Whether it is a game against the computer that has had no help so far. */
  get isUnaided(): boolean {
    const { players, helped } = this.details;
    return !helped && (this.isFresh || players?.computer === 'p1' || players?.computer === 'p2');
  }

  noteHelp(): void {
    this.note({ helped: true });
  }

  /** A game that has begun keeps the clock that it began with. */
  setClock(control: TimeControl | undefined): void {
    if (this.isFresh) this.state.clock = control && new Clock(control);
  }

  setLevel(lastLevel: number): void {
    if (this.details.players) this.note({ lastLevel });
  }

  seatFriend(friend: Player): void {
    this.note({ friend });
  }

  takeFromServer(left: Times | undefined): void {
    this.note({ synced: true, unrated: true });
    this.state.isFresh = false;
    if (!left) return;
    const control = this.clock?.state ?? { initialMs: Math.max(left.p1, left.p2), incrementMs: 0 };
    this.state.clock = new Clock({ ...control, left, undone: undefined });
  }

  /** Makes these legal moves the game, and returns how many of them are new. */
  align(moves: readonly string[], result: GameEnd | null, keepsOthers: boolean): number {
    const { tree } = this;
    const { deleted } = tree;
    const shared = sharedTurns(moves, this.playedMoves);
    tree.declare(null);
    tree.goToTurn(shared);
    if (!keepsOthers && tree.forward()) tree.prune();
    for (const move of moves.slice(shared)) tree.play(move);
    tree.promote();
    while (tree.forward()) tree.prune();
    if (!keepsOthers) tree.deleted = deleted;
    tree.declare(tree.game.result ?? result);
    Object.assign(this.state, { head: tree.node, isFresh: false });
    return moves.length - shared;
  }

  /** A move at an earlier position takes back those after it, which stay as a variation. */
  play(move: string, seating: Seating): Turn {
    const { tree } = this;
    const turn = tree.game.clone().play(move);
    if (!this.isAtHead) this.standHere();
    const isComputers = [turn.player, 'both'].includes(seating.players?.computer ?? '');
    const [before] = tree.node.children;
    if (before && !(isComputers && before.move === turn.move)) this.noteHelp();
    this.#seat(seating, isComputers);
    tree.play(move);
    tree.promote();
    // This may be a variation that had a result. Its later moves go, or the game would end unplayed.
    while (tree.record.result && tree.forward()) tree.prune();
    this.state.head = tree.node;
    if (tree.record.result) this.#noteEnd();
    this.#charge(turn.player, !isComputers || seating.players?.computer === 'both');
    return turn;
  }

  /** Undo and Redo: the game now stands where `travel` leaves it, with the times that it had there. */
  standHere(travel?: () => void): void {
    const from = this.#turnCount;
    travel?.();
    const { path, game, node } = this.tree;
    this.state.head = node;
    const times: Partial<Times> = {};
    game.turns.forEach(({ player }, index) => {
      const { clockMs } = splitComment(path[index]?.comment ?? '');
      if (clockMs !== undefined) times[player] = clockMs;
    });
    this.clock?.travel(from, path.length, times);
  }

  /** Moves that were taken back go among the deleted lines. Returns the function that calls it all off. */
  end(result: GameEnd, seating: Seating): () => void {
    const { tree } = this;
    const state = { ...this.state };
    tree.goTo(this.head);
    const checkpoint = tree.checkpoint();
    this.#seat(seating, false);
    while (tree.forward()) tree.prune();
    tree.declare(result);
    this.#noteEnd();
    return () => {
      tree.revert(checkpoint);
      this.state = state;
    };
  }

  annotate(notes: Notes): void {
    this.tree.annotate(notes);
  }

  #noteEnd(): void {
    if (this.details.players) this.note({ endedAt: Date.now() });
  }

  get #turnCount(): number {
    return lineAfter(this.tree.record.root).indexOf(this.head) + 1;
  }

  /** Notes who is playing, and whether the game still counts. A record from elsewhere gets no players. */
  #seat({ players, isFair }: Seating, isComputersMove: boolean): void {
    const { details, isFresh } = this;
    const { game } = this.tree;
    this.state.isFresh = false;
    if (!players || !(isFresh || details.players)) return;
    const before = game.turns.length ? details.players : undefined;
    const isSame = before ? before.computer === players.computer : !game.turns.length;
    const hasMoved = before && game.turns.some(({ player }) => player === before.computer);
    const lowest = hasMoved ? before.level : players.level;
    this.note({
      players: { ...players, level: isComputersMove ? Math.min(lowest, players.level) : lowest },
      lastLevel: players.level,
      unrated: details.unrated ?? (!(isSame && isFair) || undefined),
    });
  }

  #charge(player: Player, mayStart: boolean): void {
    const { clock, tree } = this;
    if (!clock) return;
    const { tags } = tree.record;
    const clockMs = clock.press(player, 'TimeControl' in tags && tree.path.length > 1);
    if (this.details.synced) return;
    const { initialMs, incrementMs } = clock.state;
    if (mayStart) tags['TimeControl'] = `${initialMs / 1000}+${incrementMs / 1000}`;
    tree.annotate({ comment: joinComment({ ...splitComment(tree.node.comment), clockMs }) });
  }
}
