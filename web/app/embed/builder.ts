// The design with its two boards: the preview, and the one on which a diagram or a replay is made.
import type { BoardGame } from 'boardlore';
import { type Design, attributesOf, gameAttribute, newStorageKey, sourceOf } from './design.js';
import { marksOn, placeOn, replayOn } from './from-board.js';
import { Stage } from './stage.js';

const TYPING_MS = 300;

function previewAttributes(design: Design): Map<string, string> {
  const attributes = attributesOf(design);
  attributes.delete('storage-key');
  if (design.delivery === 'iframe' || design.delivery === 'file') attributes.set('fill', '');
  return attributes;
}

function workbenchAttributes(design: Design): Map<string, string> | undefined {
  const { kind, game, record, position, moves, marks } = design;
  if (kind !== 'diagram' && (kind !== 'replay' || sourceOf(design))) return undefined;
  const replay = record ? { src: record } : { position, moves };
  const start = kind === 'replay' ? replay : { position, moves, marks };
  return new Map([
    gameAttribute(game),
    ...Object.entries(start).filter(([, value]) => value.trim()),
    ...(design['no-draw-rules'] ? [['no-draw-rules', ''] as const] : []),
    ['computer', 'none'],
    ['controls', 'status players coordinates moves records editor'],
  ]);
}

export class Builder {
  readonly preview = new Stage((board) => this.#followPreview(board));
  readonly workbench = new Stage((board) => this.#followWorkbench(board));
  design: Design;
  /** Set once the snippet has gone to the author, so that the next one gets a new storage key. */
  isTaken = false;
  readonly #onChange: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(design: Design, onChange: () => void) {
    this.design = design;
    this.#onChange = onChange;
  }

  /** The design changes at once. While the author types, the boards wait for a pause. */
  change(changes: Partial<Design>, isTyping = false): void {
    this.#take(changes);
    clearTimeout(this.#timer);
    if (isTyping) this.#timer = setTimeout(() => this.showBoards(), TYPING_MS);
    else this.showBoards();
  }

  renewKey(): void {
    this.design = { ...this.design, storageKey: newStorageKey() };
    this.#onChange();
  }

  startFromPreview(): void {
    if (this.preview.board) this.change(placeOn(this.preview.board));
  }

  showBoards(): void {
    clearTimeout(this.#timer);
    this.workbench.show(workbenchAttributes(this.design));
    this.preview.show(previewAttributes(this.design));
    this.#onChange();
  }

  /** What the preview has against the design as it stands. */
  objections(): Promise<readonly string[]> {
    const position = this.workbench.board?.editedPosition;
    if (position !== undefined) {
      this.#take({ position, moves: '', record: '' });
      this.workbench.assume(workbenchAttributes(this.design));
    }
    this.showBoards();
    return this.preview.verdict;
  }

  #take(changes: Partial<Design>): void {
    if (JSON.stringify({ ...this.design, ...changes }) === JSON.stringify(this.design)) return;
    const storageKey = this.isTaken ? newStorageKey() : this.design.storageKey;
    this.isTaken = false;
    this.design = { ...this.design, ...changes, storageKey };
    this.#onChange();
  }

  #followPreview(board: BoardGame): void {
    // The preview has checked `idle-reset`, which would now wipe out the author's moves.
    board.removeAttribute('idle-reset');
    this.#onChange();
    const take = (changes: Partial<Design>): void => {
      // What the author is typing comes first.
      if (this.preview.board !== board || !this.preview.shows(previewAttributes(this.design)))
        return;
      this.#take(changes);
      this.preview.assume(previewAttributes(this.design));
    };
    // A file names its own game, whatever the form says.
    const id = board.currentGame?.info?.id;
    if (id && sourceOf(this.design)) take({ game: id });
  }

  #followWorkbench(board: BoardGame): void {
    // A diagram may show what no game could, and this board is for playing.
    if (!board.currentGame && this.design.kind === 'diagram' && board.position) {
      for (const name of ['position', 'marks']) board.removeAttribute(name);
      return void board.ready.then(() => this.#followWorkbench(board));
    }
    const opening = board.currentGame?.position;
    let drawn: string[] = [];
    board.addEventListener('gamechange', async () => {
      const changes = this.design.kind === 'replay' ? await replayOn(board) : placeOn(board);
      if (this.workbench.board !== board) return;
      const typed = this.design.marks
        .split(/[\s,]+/)
        .filter((mark) => mark && !drawn.includes(mark));
      drawn = this.design.kind === 'diagram' ? marksOn(board) : [];
      // Drawing a mark that the board opened with erases it. That changes `marks`, and needs a new board.
      const erased =
        board.currentGame?.position === opening ? typed.filter((mark) => drawn.includes(mark)) : [];
      const marks = [...new Set([...typed, ...drawn])].filter((mark) => !erased.includes(mark));
      this.#take({ ...changes, marks: marks.join(' ') });
      if (erased.length) return this.showBoards();
      this.workbench.assume(workbenchAttributes(this.design));
      // A comment comes letter by letter.
      this.change({}, true);
    });
  }
}
