// The two sheets that are written on at leisure. Each edit is a command on one undo stack.
import type { Turn } from '../../engine/rules/game.js';
import type { GameEnd } from '../../records/record.js';
import { lastOf } from '../../support/compat.js';
import { Sheet } from './sheet.js';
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
  play(move: string, isReply = false): Turn {
    const turn = this.tree.game.clone().play(move);
    this.edit(() => this.tree.play(move), 'move', isReply);
    return turn;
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
    // Moves that the record has already are only looked at.
    if (checkpoint.nodes.size || checkpoint.result !== this.tree.record.result) this.changed();
  }

  protected changed(): void {
    Object.assign(this.state, { head: this.tree.node, isFresh: false });
  }

  #travel(from: Checkpoint[], to: Checkpoint[]): void {
    const checkpoint = from.pop();
    if (!checkpoint) return;
    this.#open = undefined;
    const { result } = this.tree.record;
    to.push(this.tree.revert(checkpoint));
    if (checkpoint.nodes.size || checkpoint.result !== result) this.changed();
  }
}

/** Its main line, result and players are facts. It takes comments and variations. */
export class FinishedGame extends Notebook {
  readonly kind = 'finished';

  get canDelete(): boolean {
    return !this.tree.isOnMainLine;
  }

  delete(): void {
    if (this.canDelete) this.edit(() => this.tree.prune());
  }

  restoreDeleted(): void {
    this.edit(() => this.tree.restoreDeleted(1));
  }
}

/** Anything may be changed, and nothing counts. */
export class Study extends Notebook {
  readonly kind = 'study';
  /** Of the game in play that it was before its first change. */
  #original: Sheet['state'] | undefined;

  get canDelete(): boolean {
    return this.tree.path.length > 0;
  }

  /** Only the main line has a result, and that comes at its end. */
  get canEnd(): boolean {
    return !this.tree.record.result && this.tree.isOnMainLine && !this.tree.node.children.length;
  }

  delete(): void {
    if (this.canDelete) this.edit(() => this.tree.prune());
  }

  restoreDeleted(): void {
    this.edit(() => this.tree.restoreDeleted());
  }

  promote(): void {
    this.edit(() => this.tree.promote());
  }

  end(result: GameEnd): void {
    if (this.canEnd) this.edit(() => this.tree.declare(result));
  }

  override undo(stepBack: () => void): void {
    super.undo(stepBack);
    if (!this.#original || this.canUndo || this.details.review !== this.#original.details.review)
      return;
    [this.state, this.#original] = [this.#original, undefined];
  }

  override keepReview(review: unknown): void {
    this.changed();
    super.keepReview(review);
  }

  /** From its first change, the study of a game in play is a copy, which nobody played. */
  protected override changed(): void {
    if (this.details.players) this.#original = { ...this.state };
    super.changed();
    if (this.details.players)
      Object.assign(this.state, { details: { review: this.details.review }, clock: undefined });
  }
}
