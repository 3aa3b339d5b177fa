// The two sheets that can be edited: a finished game and a study. Each edit is a command on one undo stack.
import type { GameEnd } from '../../records/record.js';
import { lastOf } from '../../support/compat.js';
import { type Parts, Sheet } from './sheet.js';
import type { Checkpoint, Notes } from './timeline.js';

abstract class Notebook extends Sheet {
  readonly #done: Checkpoint[] = [];
  #undone: Checkpoint[] = [];
  /** The last command, while more may still join it. */
  #open: { readonly checkpoint: Checkpoint; readonly topic: unknown } | undefined;

  get canUndo(): boolean {
    return this.#done.length > 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** An opponent's reply joins the move that it answers, so that Undo takes back both. */
  play(move: string, isReply: boolean): void {
    this.edit(() => this.tree.play(move), 'move', isReply);
  }

  /** Typing on in one comment is one command. Drawing a mark, say, is another. */
  annotate(notes: Notes, isTyped = false): void {
    this.edit(() => this.tree.annotate(notes), isTyped && this.tree.node, isTyped);
  }

  /** With no edit left it steps back, and Redo retraces that before it redoes any. */
  undo(stepBack: () => void): void {
    if (this.canUndo) return this.#travel(this.#done, this.#undone);
    this.#undone.push(this.tree.checkpoint());
    stepBack();
  }

  redo(): void {
    this.#travel(this.#undone, this.#done);
  }

  protected edit(change: () => unknown, topic?: unknown, mayJoin = false): void {
    const joins = mayJoin && this.#open?.topic === topic;
    const checkpoint = (joins && this.#open?.checkpoint) || this.tree.checkpoint();
    if (checkpoint !== lastOf(this.#done)) this.#done.push(checkpoint);
    this.#open = { checkpoint, topic };
    this.#undone = [];
    change();
    this.#noteChange(checkpoint);
  }

  /** Playing a move that the record already has changes nothing, and so is not noted. */
  #noteChange({ nodes, result }: Checkpoint): void {
    if (nodes.size || result !== this.tree.record.result)
      Object.assign(this.state, { head: this.tree.node, isFresh: false });
  }

  #travel(from: Checkpoint[], to: Checkpoint[]): void {
    const checkpoint = from.pop();
    if (!checkpoint) return;
    this.#open = undefined;
    const inverse = this.tree.revert(checkpoint);
    to.push(inverse);
    this.#noteChange(inverse);
  }
}

/** Its main line, result and players are facts. It takes comments and variations. */
export class FinishedGame extends Notebook {
  readonly kind = 'finished';

  delete(): void {
    if (!this.tree.isOnMainLine) this.edit(() => this.tree.prune());
  }

  restoreDeleted(): void {
    this.edit(() => this.tree.restoreDeleted(1));
  }
}

/** Anything may be changed, so it is nobody's game: it has no players and no clock. */
export class Study extends Notebook {
  readonly kind = 'study';

  constructor({ timeline, head, isFresh, details }: Parts) {
    super({ timeline, head, isFresh, details: { review: details?.review } });
  }

  delete(): void {
    if (this.tree.path.length) this.edit(() => this.tree.prune());
  }

  restoreDeleted(): void {
    this.edit(() => this.tree.restoreDeleted());
  }

  promote(): void {
    this.edit(() => this.tree.promote());
  }

  /** Only the main line has a result, and that comes at its end. */
  end(result: GameEnd): void {
    if (this.tree.isAtEnd && !this.tree.result) this.edit(() => this.tree.declare(result));
  }
}
