// One step being played: a match against the script that its record holds. It needs no DOM.
import { explainIllegal } from '../../engine/rules/explain.js';
import type { Game } from '../../engine/rules/game.js';
import { type MoveParts, formatMove, parseMove } from '../../engine/rules/notation.js';
import { opponent } from '../../games/ruleset.js';
import { say } from '../../locales/en/learn.js';
import type { Parameter } from '../../locales/message.js';
import { splitComment } from '../../records/annotations.js';
import {
  type MoveNode,
  createNode,
  createRecord,
  lineAfter,
  pathTo,
  recordOf,
} from '../../records/record.js';
import type { Searcher } from '../../teaching/judge.js';
import {
  ALSO_RIGHT,
  type Judgement,
  type Step,
  isAlsoRight,
  isRightAnswer,
  keepsLine,
  moveAfter,
  nodeFor,
} from '../../teaching/step.js';
import { after, withoutRemoval } from '../../teaching/threats.js';
import type { Arrow } from '../../drawing/scene.js';
import { Emitter } from '../play/emitter.js';
import type { MatchEvent } from '../play/match-events.js';
import { Match } from '../play/match.js';
import type { Opponent } from '../play/opponent.js';
import { PACE, type Pace } from '../play/pace.js';
import { arrowsIn } from '../play/scene.js';
import type { Selection } from '../play/selection.js';
import { Timeline } from '../play/timeline.js';
import { arrowsOf } from './arrows.js';

/** `waiting` is for the script's reply, or for the engine to judge a try. */
export type Phase = 'asking' | 'waiting' | 'wrong' | 'solved';

export interface Feedback {
  readonly tone: 'right' | 'wrong' | 'hint';
  readonly words: readonly Parameter[];
  readonly arrows?: readonly Arrow[];
  /** The try and what would follow it, from the position `start`. */
  readonly line?: { readonly start: Game; readonly moves: readonly string[] } | undefined;
}

/** Slower than a game's, as there is something to read before the reply. */
const LESSON_PACE: Pace = { ...PACE, replyMs: 700 };

function inWords(move: string): Parameter[] {
  const { from, to, taken } = parseMove(move);
  if (!to) return [say('hintMove', { move })];
  const removals = taken.map((point) => say('hintRemove', { point }));
  return [from ? say('hintStep', { from, to }) : say('hintPlace', { point: to }), ...removals];
}

export class Exercise {
  /** The match's events, and `change` for all else. */
  readonly events = new Emitter<MatchEvent>();
  readonly step: Step;
  readonly match: Match;
  phase: Phase = 'asking';
  /** The answer to the learner's last move or pick, or a hint. */
  feedback: Feedback | undefined;
  wrongTries = 0;
  hints = 0;
  readonly #engine: Searcher;
  /** Where the learner was last asked, and after how many of the match's turns. */
  #asked: { readonly node: MoveNode; readonly turns: number };
  #hintStage = 0;
  #isWrong = false;
  #prompt: readonly Parameter[];

  constructor(step: Step, engine: Searcher, pace = LESSON_PACE) {
    const { start, root } = step;
    this.step = step;
    this.#engine = engine;
    this.#asked = { node: root, turns: 0 };
    const words = this.#wordsOf(root);
    this.#prompt = words.length ? words : [say('findMove')];
    const played = createRecord({
      ...recordOf(start),
      position: start.position,
      root: createNode(''),
    });
    const script: Opponent = {
      kind: 'script',
      reply: async (game) => ({ move: this.#moveIn(game) ?? '' }),
    };
    this.match = new Match({ timeline: new Timeline(played, start) }, { pace });
    this.match.configure({ purpose: 'study', opponents: { [opponent(start.turn)]: script } });
    this.match.events.on((event) => this.#hear(event));
    this.#enter(root.children.length ? 'asking' : 'solved');
  }

  get selection(): Selection {
    return this.match.selection;
  }

  /** A step without moves is only there to be read. */
  get prompt(): readonly Parameter[] {
    return this.phase === 'asking' || !this.step.root.children.length ? this.#prompt : [];
  }

  get arrows(): Arrow[] {
    // While a removal is awaited the move has been made, and a mark for it would only hide the choice.
    const drawn = this.selection.to ? [] : arrowsIn(this.#node?.comment ?? '');
    return [...drawn, ...(this.feedback?.arrows ?? [])];
  }

  /** Which of the learner's moves is asked for, from 0, and how many the step has. */
  get place(): { index: number; count: number } {
    return {
      index: this.#asked.turns >> 1,
      count: Math.ceil(lineAfter(this.step.root).length / 2),
    };
  }

  /** The right move, while the learner is asked for one. */
  get answer(): string | undefined {
    return this.phase === 'asking' ? this.#moveIn(this.match.game) : undefined;
  }

  pick(point: string): void {
    if (this.phase === 'wrong') this.retry();
    else if (this.phase === 'asking') this.#choose(point);
  }

  /** `point` is where a piece was dropped that cannot go there. */
  release(point?: string): void {
    const { from } = this.selection;
    const refused = from && point && this.#whyNot({ from, to: point, taken: [] });
    if (refused) this.feedback = { tone: 'wrong', words: [refused] };
    this.selection.clear();
    this.events.emit({ type: 'change' });
  }

  /** Takes a wrong try back. */
  retry(): void {
    if (!this.#isWrong) return;
    const { turns } = this.#asked;
    this.#isWrong = false;
    this.feedback = undefined;
    this.match.browse((timeline) => {
      while (timeline.path.length > turns) timeline.back();
    });
    this.#enter('asking');
  }

  /** Each call gives more away: the idea, the piece, and then the move. */
  hint(): void {
    const { answer } = this;
    if (!answer) return;
    const { from } = parseMove(answer);
    const { idea } = this.step;
    const stages: Omit<Feedback, 'tone'>[] = [
      ...(idea && !this.#asked.turns ? [{ words: [idea] }] : []),
      ...(from
        ? [{ words: [say('hintPiece', { point: from })], arrows: arrowsOf([from], 'G') }]
        : []),
      { words: inWords(answer), arrows: arrowsOf([answer], 'G') },
    ];
    const stage = stages[Math.min(this.#hintStage++, stages.length - 1)];
    this.hints++;
    this.feedback = stage && { tone: 'hint', ...stage };
    this.events.emit({ type: 'change' });
  }

  /** Stops the script for good. */
  end(): void {
    this.match.configure({ isActive: false });
  }

  get #node(): MoveNode | undefined {
    return this.#nodeOf(this.match.game);
  }

  /** The record's node for this position; none after a move that it lacks. */
  #nodeOf({ moves }: Game): MoveNode | undefined {
    let node: MoveNode | undefined = this.step.root;
    for (const move of moves.slice(this.step.start.moves.length))
      node = node && nodeFor(this.step, node, move);
    return node;
  }

  /** The record's next move. */
  #moveIn(game: Game): string | undefined {
    const node = this.#nodeOf(game);
    return node && moveAfter(node, game);
  }

  #choose(point: string): void {
    const refused = this.#refusalOf(point);
    const move = this.selection.pick(point);
    if (refused) this.feedback = { tone: 'wrong', words: [refused] };
    else if (this.feedback?.tone === 'wrong') this.feedback = undefined;
    if (move && !this.#asksForRemoval(move)) this.match.play(move, 'person');
    else this.events.emit({ type: 'change' });
  }

  /** For a right mill with a removal that breaks the lesson's line: asks for the record's, and counts no miss. */
  #asksForRemoval(move: string): boolean {
    const { game } = this.match;
    const { node: parent } = this.#asked;
    const node = nodeFor(this.step, parent, move);
    const isRight = node && (node === parent.children[0] || isAlsoRight(node));
    // After an earlier removal of the learner's own, the record's move itself may be impossible.
    if (!isRight || node.move === move || game.position !== this.#meantPosition) return false;
    if (after(game, move).result?.winner === game.turn || keepsLine(game, move, node)) return false;
    const { from, to, taken } = parseMove(node.move);
    const words = [say('right'), ...taken.map((point) => say('hintRemove', { point }))];
    this.feedback = { tone: 'hint', words };
    for (const point of [from, to]) if (point) this.selection.pick(point);
    return true;
  }

  /** Where the record's own moves lead by now. */
  get #meantPosition(): string {
    const { start, root } = this.step;
    return after(start, ...pathTo(root, this.#asked.node).map(({ move }) => move)).position;
  }

  /** A game ignores a pick that the rules forbid. Here it is something to learn from. */
  #refusalOf(point: string): Parameter | undefined {
    const { from, to, movable, targets, removable } = this.selection;
    if (
      [movable, targets, removable].some((points) => points.has(point)) ||
      [from, to].includes(point)
    )
      return undefined;
    if (!from && !to && movable.size) return say('pickOwn');
    return this.#whyNot(to ? { from, to, taken: [point] } : { from, to: point, taken: [] });
  }

  /** The reason alone, since a beginner cannot read the move's notation yet. */
  #whyNot(move: MoveParts): Parameter | undefined {
    const { game } = this.match;
    const isLegal = game
      .legalMoves()
      .some((each) => each === formatMove(move) || withoutRemoval(each) === formatMove(move));
    return isLegal ? undefined : say('notAllowed', { reason: explainIllegal(game, move) });
  }

  #wordsOf(node: MoveNode): readonly Parameter[] {
    const { text } = splitComment(node.comment);
    const own = text.startsWith(ALSO_RIGHT) ? text.slice(ALSO_RIGHT.length).trim() : text;
    return this.step.words?.get(node) ?? (own ? [own] : []);
  }

  #hear(event: MatchEvent): void {
    this.events.emit(event);
    if (event.type !== 'move') return;
    const { move, player } = event.turn;
    const node = this.#node;
    const expected = this.#asked.node.children[0];
    const isOwn = player === this.step.start.turn;
    if (!node) return void this.#judge(move, expected);

    const words = this.#wordsOf(node);
    const goesOn = this.#moveIn(this.match.game) !== undefined;
    if (isOwn && !this.#isWrong) {
      this.#isWrong = !isRightAnswer(this.#asked.node, node, this.match.game);
      this.wrongTries += Number(this.#isWrong);
      const tone = this.#isWrong ? 'wrong' : 'right';
      this.feedback = { tone, words: words.length ? words : [say(tone)] };
    } else if (this.#isWrong || !goesOn) {
      this.feedback &&= { ...this.feedback, words: [...this.feedback.words, ...words] };
    } else {
      this.#asked = { node, turns: this.match.timeline.path.length };
      this.#hintStage = 0;
      // Without a prompt of its own, the task goes on as it was set.
      if (words.length) this.#prompt = words;
    }
    if (isOwn && goesOn) this.#enter('waiting');
    else this.#enter(this.#isWrong ? 'wrong' : goesOn ? 'asking' : 'solved');
  }

  async #judge(move: string, expected: MoveNode | undefined): Promise<void> {
    const before: Game = this.match.game.clone();
    before.undo();
    this.feedback = undefined;
    this.#enter('waiting');
    // Without the engine there is no reason to give, but the step can still be played.
    const plain: Judgement = { isRight: false, words: [say('wrong')] };
    const judging = expected && this.step.judge?.(this.#engine, before, move, expected);
    const { isRight, words, marks = [], line = [] } = (await judging?.catch(() => plain)) ?? plain;
    this.#isWrong = !isRight;
    this.wrongTries += Number(!isRight);
    this.feedback = {
      tone: isRight ? 'right' : 'wrong',
      words,
      arrows: arrowsOf(marks, 'R'),
      line: line.length > 1 ? { start: before, moves: line } : undefined,
    };
    this.#enter(isRight ? 'solved' : 'wrong');
  }

  #enter(phase: Phase): void {
    this.phase = phase;
    const hasReply = phase === 'waiting' && this.#node !== undefined;
    this.match.configure({ isActive: phase === 'asking' || hasReply });
    this.events.emit({ type: 'change' });
  }
}
