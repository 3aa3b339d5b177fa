// Builds a built-in lesson's steps. A plan has a test for the right moves, and every legal move is
// put to it to make the step's record.
import { type Game, loadGame } from '../../engine/rules/game.js';
import { parseMove } from '../../engine/rules/notation.js';
import { formatPosition } from '../../engine/rules/position-text.js';
import { BoardloreError } from '../../games/errors.js';
import { KING, P1_PIECE, P2_PIECE, type Piece } from '../../games/points.js';
import type { Player, Ruleset } from '../../games/ruleset.js';
import { rulesOf } from '../../games/wording.js';
import { say, type table } from '../../locales/en/lessons.js';
import { type Message, type Parameters, formatMessage, oneOf } from '../../locales/message.js';
import { joinComment } from '../../records/annotations.js';
import { type MoveNode, addChild, createNode } from '../../records/record.js';
import { ALSO_RIGHT, type Step } from '../step.js';
import { type Try, after, movesOf, targetsOf, triesOf, wins, withoutRemoval } from '../threats.js';

/** Points with spaces between, or a list of them. */
type Points = string | readonly string[];

export interface Diagram {
  readonly p1: Points;
  readonly p2: Points;
  readonly king?: string;
  /** `p1` by default. */
  readonly turn?: Player;
  /** What each player still has to place. */
  readonly hand?: number;
}

export interface Task {
  readonly prompt: readonly Message[];
  /** `d2` is a point, and `e2-c2` an arrow. */
  readonly marks?: Points;
  /** `game` is the position after the move. */
  readonly isRight: (move: Try, game: Game) => boolean;
  readonly praise?: Message | undefined;
  /** `points` are where the right moves go. A task in which every move is right needs none. */
  readonly miss?: (parameters: Parameters, move: Try) => Message;
  /** Shows what a wrong try leads to. */
  readonly punish?: (game: Game) => string | undefined;
  /** Answers a right move, before the next task. */
  readonly reply?: (game: Game) => string | undefined;
}

export interface Plan {
  readonly title: Message;
  /** Text is a position. The game's start by default. */
  readonly diagram?: Diagram | string;
  readonly tasks: readonly Task[];
}

export const anyMove = (): boolean => true;

export function missWith(key: keyof typeof table): (parameters: Parameters) => Message {
  return (parameters) => say(key, parameters);
}

/** The sentences of the game's own rules that have these keys, so that a lesson cannot drift from them. */
export function rules(ruleset: Ruleset, ...keys: readonly string[]): Message[] {
  return rulesOf(ruleset).filter((sentence) => {
    const { id } = (
      sentence.id === 'rules.both' ? sentence.parameters['first'] : sentence
    ) as Message;
    return keys.includes(id.slice(id.indexOf('.') + 1));
  });
}

function namesPoints({ english }: Message): boolean {
  return JSON.stringify(english).includes('{points}');
}

function listOf(points: Points): readonly string[] {
  return typeof points === 'string' ? points.split(' ').filter(Boolean) : points;
}

function positionOf(
  ruleset: Ruleset,
  { p1, p2, king = '', turn = 'p1', hand = 0 }: Diagram,
): string {
  const place = (points: Points, piece: Piece): [string, Piece][] =>
    listOf(points).map((point) => [point, piece]);
  const pieces = new Map([...place(p1, P1_PIECE), ...place(p2, P2_PIECE), ...place(king, KING)]);
  return formatPosition(ruleset, { pieces, turn, hands: { p1: hand, p2: hand }, quietTurns: 0 });
}

/** `undefined` where house rules leave the plan no legal position, or no right move. */
export async function stepOf(
  opening: Game,
  { title, diagram, tasks }: Plan,
): Promise<Step | undefined> {
  const { info, ruleset } = opening;
  const position = typeof diagram === 'object' ? positionOf(ruleset, diagram) : diagram;
  const start = await loadGame(info?.id ?? ruleset, { position }).catch((error: unknown) => {
    if (!(error instanceof BoardloreError && error.code === 'invalid-position')) throw error;
  });
  if (!start) return undefined;
  const root = createNode('');
  const words = new Map<MoveNode, readonly Message[]>();

  const write = (
    node: MoveNode,
    messages: readonly Message[],
    marks: Points = [],
    sign = '',
  ): void => {
    const strokes = listOf(marks).map(parseMove);
    words.set(node, messages);
    node.comment = joinComment({
      text: sign + messages.map((message) => formatMessage(message)).join(' '),
      points: strokes.flatMap(({ from, to }) => (to && !from ? { colour: 'B', point: to } : [])),
      arrows: strokes.flatMap(({ from, to }) => (to && from ? { colour: 'B', from, to } : [])),
    });
  };

  const grow = (node: MoveNode, game: Game, [task, ...later]: readonly Task[]): boolean => {
    if (!task) return true;
    const tries = triesOf(game).map((move) => ({ move, next: after(game, move.move) }));
    const meant = tries.filter(({ move, next }) => task.isRight(move, next));
    // A move that wins is never wrong, though it ends the step early.
    const right = [...new Set([...meant, ...tries.filter(({ move }) => wins(move))])];
    write(node, task.prompt, task.marks);
    const goesOn = right.every((each, index) => {
      const { move, next } = each;
      const child = addChild(node, move.move);
      const praise = meant.includes(each) ? task.praise : undefined;
      write(child, [praise ?? say(wins(move) ? 'won' : 'right')], [], index ? ALSO_RIGHT : '');
      if (wins(move)) return true;
      const reply = task.reply?.(next);
      return reply ? grow(addChild(child, reply), after(next, reply), later) : !later.length;
    });
    const targets = targetsOf(meant.map(({ move }) => move));
    const paths = movesOf(meant.map(({ move }) => move));
    for (const { move, next } of tries.filter((each) => !right.includes(each))) {
      const child = addChild(node, move.move);
      const punishment = task.punish?.(next);
      const miss = task.miss?.({ points: oneOf(targets) }, move);
      // If the learner reached the right point with the wrong piece, naming that point would
      // confuse.
      const isWrongPiece =
        targets.includes(move.to ?? '') && !paths.includes(withoutRemoval(move.move));
      if (miss) write(child, [isWrongPiece && namesPoints(miss) ? say('wrongPiece') : miss]);
      if (punishment) addChild(child, punishment);
    }
    return goesOn && meant.length > 0;
  };

  return grow(root, start, tasks) ? { start, root, title, words } : undefined;
}

/** The first move that removes a piece, or by which the king escapes. */
export function strike(game: Game): string | undefined {
  return game.escapes()[0] ?? game.legalMoves().find((move) => move.includes('x'));
}
