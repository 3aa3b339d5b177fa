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
  walk,
} from '../../records/record.js';
import { setAside, takeUp } from './side-results.js';

/** A tree's nodes in the order that numbers them: the start is 0. */
export function nodesOf(root: MoveNode): MoveNode[] {
  return [root, ...Array.from(walk(root), ({ node }) => node)];
}

/** How many turns two lines have in common before they part. */
export function sharedTurns(one: readonly string[], other: readonly string[]): number {
  const differing = one.findIndex((move, at) => move !== other[at]);
  return differing < 0 ? one.length : differing;
}

/** Checks the record, which stays the caller's own. */
export async function timelineOf(record: GameRecord): Promise<Timeline> {
  const copy = copyRecord(checkRecord(record));
  const start = await startOf(copy);
  await checkTree(start, copy.root);
  return new Timeline(copy, start);
}

/** A line that was deleted, with all that it takes to put it back where it stood. */
export interface DeletedLine {
  /** The moves that lead to it. */
  readonly after: readonly string[];
  readonly node: MoveNode;
  /** The first moves of its later siblings, by which it finds its place among them again. */
  readonly before: readonly string[];
}

/** What a timeline was, as far as it has changed since. */
export interface Checkpoint {
  readonly nodes: Map<MoveNode, MoveNode>;
  readonly result: GameEnd | null;
  readonly deleted: readonly DeletedLine[];
  readonly place: MoveNode;
}

/** What may be written on a position. */
export type Notes = Partial<Omit<MoveNode, 'move' | 'children'>>;

type NodeView = Readonly<Omit<MoveNode, 'children'>> & { readonly children: NodeView[] };

/** A timeline for looking at. It moves about in the record, and writes nothing on it. */
export interface Cursor extends Readonly<Pick<Timeline, Reading | Stepping>> {
  readonly record: Readonly<Omit<GameRecord, 'tags' | 'root'>> & {
    readonly tags: Readonly<GameRecord['tags']>;
    readonly root: NodeView;
  };
  readonly node: NodeView;
  readonly path: readonly NodeView[];
  readonly siblings: readonly NodeView[];
}
type Reading = 'game' | 'deleted' | 'place' | 'hasAhead' | 'isOnMainLine' | 'isAtEnd' | 'result';
type Stepping = 'back' | 'forward' | 'goTo' | 'goToTurn' | 'goToEnd' | 'goToPlace';

/** A record with a place in it, and the game at that place. Only the sheet that owns it changes the record. */
export class Timeline {
  readonly record: GameRecord;
  readonly game: Game;
  /** The latest last. */
  deleted: readonly DeletedLine[] = [];
  #checkpoint: Checkpoint | undefined;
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

  /** The current node's number; see `nodesOf`. */
  get place(): number {
    return nodesOf(this.record.root).indexOf(this.node);
  }

  get hasAhead(): boolean {
    return this.#ahead.length > 0;
  }

  get isOnMainLine(): boolean {
    return this.#path.every(
      (node, index) => (this.#path[index - 1] ?? this.record.root).children[0] === node,
    );
  }

  /** Whether this is the last position of the main line. */
  get isAtEnd(): boolean {
    return !this.node.children.length && this.isOnMainLine;
  }

  /** By the rules, or by a resignation or the like at the end of the main line. */
  get result(): GameEnd | null {
    return this.game.result ?? (this.isAtEnd ? this.record.result : null);
  }

  /** A move that the record lacks starts a variation; nothing is ever overwritten. */
  play(move: string): Turn {
    const wasDeclared = this.result !== null;
    const turn = this.game.play(move);
    if (wasDeclared) this.#branchOff();
    const known = this.node.children.find((child) => child.move === turn.move);
    const node = known ?? addChild(this.#touch(this.node), turn.move);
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

  goToPlace(place: number | undefined): void {
    const node = nodesOf(this.record.root)[place ?? -1];
    if (node) this.goTo(node);
  }

  annotate(notes: Notes): void {
    Object.assign(this.#touch(this.node), notes);
  }

  /** Makes the line through the current place the main line. */
  promote(): void {
    if (this.isOnMainLine) return;
    this.#rearrange(() =>
      this.#path.forEach((node, index) => {
        const siblings = this.#touch(this.#path[index - 1] ?? this.record.root).children;
        siblings.unshift(...siblings.splice(siblings.indexOf(node), 1));
      }),
    );
  }

  /** Moves the current move, and all that follows it, to `deleted`. */
  prune(): void {
    const { node, siblings } = this;
    if (!this.back()) return;
    const index = siblings.indexOf(node);
    const before = siblings.slice(index + 1).map(({ move }) => move);
    this.#rearrange(() => this.#touch(this.node).children.splice(index, 1));
    this.deleted = [...this.deleted, { after: this.game.moves, node, before }];
  }

  /** Puts the last deleted line back, and steps into it. `leastIndex` 1 keeps it from becoming the main one. */
  restoreDeleted(leastIndex = 0): void {
    const line = lastOf(this.deleted);
    if (!line) return;
    this.deleted = this.deleted.slice(0, -1);
    this.goToTurn(0);
    for (const move of line.after) this.play(move);
    if (this.result) this.#branchOff();
    const { children } = this.#touch(this.node);
    const least = this.isOnMainLine ? leastIndex : 0;
    const index = children.findIndex(({ move }, at) => at >= least && line.before.includes(move));
    this.#rearrange(() => children.splice(index < 0 ? Infinity : index, 0, line.node));
    this.goTo(line.node);
  }

  /** Says how the main line ends. */
  declare(result: GameEnd | null): void {
    this.record.result = result;
  }

  /** The changes from now to the next checkpoint are noted in this one. */
  checkpoint(): Checkpoint {
    const { record, deleted, node: place } = this;
    return (this.#checkpoint = { nodes: new Map(), result: record.result, deleted, place });
  }

  /** Goes back to the latest checkpoint that still stands. Returns the one that leads here again. */
  revert({ nodes, result, deleted, place }: Checkpoint): Checkpoint {
    const inverse = this.checkpoint();
    for (const [node, copy] of nodes) {
      for (const field of Object.keys(this.#touch(node))) Reflect.deleteProperty(node, field);
      Object.assign(node, copy);
    }
    this.record.result = result;
    this.deleted = deleted;
    this.goTo(place);
    return inverse;
  }

  /** Call before changing a node. */
  #touch(node: MoveNode): MoveNode {
    const nodes = this.#checkpoint?.nodes;
    if (!nodes?.has(node)) nodes?.set(node, { ...node, children: [...node.children] });
    return node;
  }

  /** To go on where the main line was given up, a variation has to repeat its last move. */
  #branchOff(): void {
    const last = this.#path.pop();
    if (!last) return;
    const twin = this.node.children.find((other) => other.move === last.move && other !== last);
    this.#path.push(twin ?? addChild(this.#touch(this.node), last.move));
  }

  /** Changes the tree around the current place. Each line keeps its own result. */
  #rearrange(change: () => unknown): void {
    const { record } = this;
    const lastOfMainLine = (): MoveNode => lineAfter(record.root).pop() ?? record.root;
    const oldEnd = lastOfMainLine();
    change();
    this.#ahead = lineAfter(this.node).reverse();
    const newEnd = lastOfMainLine();
    if (newEnd === oldEnd) return;
    setAside(this.#touch(oldEnd), record.result);
    const game = this.game.clone();
    while (game.undo());
    for (const move of record.moves) game.play(move);
    record.result = game.result ?? takeUp(this.#touch(newEnd));
  }
}
