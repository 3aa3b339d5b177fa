import { lastOf } from '../../support/compat.js';
import type { Game, Turn } from '../../engine/rules/game.js';
import {
  type GameEnd,
  type GameRecord,
  type MoveNode,
  addChild,
  checkRecord,
  checkTree,
  copyRecord,
  lineAfter,
  pathTo,
  startOf,
} from '../../records/record.js';
import { setAside, takeUp } from './side-results.js';

/** Checks the record, which stays the caller's own. */
export async function timelineOf(record: GameRecord): Promise<Timeline> {
  const copy = copyRecord(checkRecord(record));
  const start = await startOf(copy);
  await checkTree(start, copy.root);
  return new Timeline(copy, start);
}

/** A record with a place in it, and the game at that place. */
export class Timeline {
  readonly record: GameRecord;
  readonly game: Game;
  /** Counts the changes to the record, which stepping through it makes none of. */
  edits = 0;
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
    return lastOf(this.#path) ?? this.record.root;
  }

  get path(): readonly MoveNode[] {
    return this.#path;
  }

  /** The moves that the record has in the place of the current one, itself included. */
  get siblings(): MoveNode[] {
    return (this.#path[this.#path.length - 2] ?? this.record.root).children;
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

  /** A line can end here unless this is the start of a record that has moves. */
  get canEndHere(): boolean {
    return this.#path.length > 0 || !this.node.children.length;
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
    if (!known) this.edits++;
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
    while (this.node !== (lastOf(path) ?? this.record.root)) this.forward();
  }

  /** Goes to the main line after this many turns, or to its end if it is shorter. */
  goToTurn(turns: number): void {
    const { root } = this.record;
    this.goTo(lineAfter(root).slice(0, turns).pop() ?? root);
  }

  goToEnd(): void {
    while (this.forward());
  }

  comment(text: string): void {
    this.node.comment = text;
    this.edits++;
  }

  tag(name: string, value: string): void {
    this.record.tags[name] = value;
    this.edits++;
  }

  /** Makes the line through the current place the main line. */
  promote(): void {
    if (this.isOnMainLine) return;
    this.#rearrange(() =>
      this.#path.forEach((node, index) => {
        const siblings = (this.#path[index - 1] ?? this.record.root).children;
        siblings.unshift(...siblings.splice(siblings.indexOf(node), 1));
      }),
    );
  }

  /** Removes the current move and all that follows it. */
  prune(): void {
    const { node, siblings } = this;
    if (this.back()) this.#rearrange(() => siblings.splice(siblings.indexOf(node), 1));
  }

  /** Puts a pruned line back after the current move, and steps into it. */
  graft(node: MoveNode, index: number): void {
    this.#rearrange(() => this.node.children.splice(index, 0, node));
    this.goTo(node);
  }

  /** Ends the game here. Moves that were taken back stay as a variation. */
  declare(result: GameEnd): void {
    if (this.node.children.length) this.#switchToTwin((twin) => !twin.children.length);
    this.promote();
    this.#ahead = [];
    this.record.result = result;
    this.edits++;
  }

  /** Takes back what `declare` did, at the end of the main line. */
  withdraw(): void {
    const { node } = this;
    const siblings = this.siblings;
    const twin = siblings.find((other) => other !== node && other.move === node.move);
    this.record.result = null;
    this.edits++;
    if (!twin) return;
    this.#path.splice(-1, 1, twin);
    this.promote();
    if (!node.comment) siblings.splice(siblings.indexOf(node), 1);
  }

  /** The last move stands twice where one line ends with it and another goes on. */
  #switchToTwin(fits: (twin: MoveNode) => boolean): void {
    const last = this.#path.pop();
    if (!last) return;
    const twin = this.node.children.find((other) => other.move === last.move && fits(other));
    this.#path.push(twin ?? addChild(this.node, last.move));
  }

  /** Changes the tree around the current place. Each line keeps its own result. */
  #rearrange(change: () => unknown): void {
    const { record } = this;
    const lastOfMainLine = (): MoveNode => lineAfter(record.root).pop() ?? record.root;
    const oldEnd = lastOfMainLine();
    change();
    this.#ahead = lineAfter(this.node).reverse();
    this.edits++;
    const newEnd = lastOfMainLine();
    if (newEnd === oldEnd) return;
    setAside(oldEnd, record.result);
    const game = this.game.clone();
    while (game.undo());
    for (const move of record.moves) game.play(move);
    record.result = game.result ?? takeUp(newEnd);
  }
}
