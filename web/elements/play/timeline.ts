import type { Game, Turn } from '../../engine/game.js';
import type { Player } from '../../games/ruleset.js';
import {
  type GameEnd,
  type GameRecord,
  type MoveNode,
  addChild,
  lineAfter,
  pathTo,
} from '../../records/record.js';

/** A record with a place in it, and the game at that place. */
export class Timeline {
  readonly record: GameRecord;
  readonly game: Game;
  #path: MoveNode[] = [];
  /** What stepping forward replays, the next move last. */
  #ahead: MoveNode[];

  /** `start` is the record's game before its first move, and every move of the record is legal. */
  constructor(record: GameRecord, start: Game) {
    this.record = record;
    this.game = start.clone();
    this.#ahead = lineAfter(record.root).reverse();
  }

  get node(): MoveNode {
    return this.#path.at(-1) ?? this.record.root;
  }

  get path(): readonly MoveNode[] {
    return this.#path;
  }

  get hasAhead(): boolean {
    return this.#ahead.length > 0;
  }

  get isOnMainLine(): boolean {
    return this.#path.every(
      (node, index) => (this.#path[index - 1] ?? this.record.root).children[0] === node,
    );
  }

  /** By the rules, or by a resignation or the like at the end of the main line. */
  get result(): GameEnd | null {
    const isAtEnd = !this.node.children.length && this.record.result !== null && this.isOnMainLine;
    return this.game.result ?? (isAtEnd ? this.record.result : null);
  }

  /** A move that the record lacks starts a variation; nothing is ever overwritten. */
  play(move: string): Turn {
    const wasDeclared = this.result !== null;
    const turn = this.game.play(move);
    if (wasDeclared) this.#switchToTwin((twin) => twin.children.length > 0);
    const known = this.node.children.find((child) => child.move === turn.move);
    const node = known ?? addChild(this.node, turn.move);
    this.#path.push(node);
    if (this.#ahead.pop() !== node) this.#ahead = lineAfter(node).reverse();
    if (!known && this.isOnMainLine) this.record.result = this.game.result;
    return turn;
  }

  back(): boolean {
    const node = this.#path.pop();
    if (!node) return false;
    this.game.undo();
    this.#ahead.push(node);
    return true;
  }

  forward(): boolean {
    const node = this.#ahead.pop();
    if (!node) return false;
    this.game.play(node.move);
    this.#path.push(node);
    return true;
  }

  goTo(target: MoveNode): void {
    const path = pathTo(this.record.root, target);
    while (
      this.#path.length > path.length ||
      this.node !== (path[this.#path.length - 1] ?? this.record.root)
    )
      this.back();
    this.#ahead = [...path.slice(this.#path.length), ...lineAfter(target)].reverse();
    while (this.node !== (path.at(-1) ?? this.record.root)) this.forward();
  }

  goToEnd(): void {
    while (this.forward());
  }

  /** Makes the line through the current place the main line. */
  promote(): void {
    if (this.isOnMainLine) return;
    this.#path.forEach((node, index) => {
      const siblings = (this.#path[index - 1] ?? this.record.root).children;
      siblings.unshift(...siblings.splice(siblings.indexOf(node), 1));
    });
    this.#judgeMainLine();
  }

  /** Removes the current move and all that follows it. */
  prune(): void {
    const { node, isOnMainLine } = this;
    if (!this.back()) return;
    this.node.children.splice(this.node.children.indexOf(node), 1);
    this.#ahead = lineAfter(this.node).reverse();
    if (isOnMainLine) this.#judgeMainLine();
  }

  /** A line can end here unless this is the start of a record that has moves. */
  get canEndHere(): boolean {
    return this.#path.length > 0 || !this.node.children.length;
  }

  /** Ends the game here. Moves that were taken back stay as a variation. */
  resignTo(winner: Player): void {
    if (this.node.children.length) this.#switchToTwin((twin) => !twin.children.length);
    this.promote();
    this.#ahead = [];
    this.record.result = { winner, reason: 'resignation' };
  }

  /** The last move stands twice where one line ends with it and another goes on. */
  #switchToTwin(fits: (twin: MoveNode) => boolean): void {
    const last = this.#path.pop();
    if (!last) return;
    const twin = this.node.children.find((other) => other.move === last.move && fits(other));
    this.#path.push(twin ?? addChild(this.node, last.move));
  }

  #judgeMainLine(): void {
    const game = this.game.clone();
    for (const { move } of lineAfter(this.node)) game.play(move);
    this.record.result = game.result;
  }
}
