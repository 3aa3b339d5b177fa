// A game as a tree. Lines can be 10,000 turns long, so nothing here recurses along them.
import { type Game, loadGame } from '../engine/rules/game.js';
import { END_REASONS, type Result } from '../games/result.js';
import { checkOption, isFields } from '../games/checks.js';
import { isRuleString } from '../games/otn.js';
import { resolveGame } from '../games/resolve.js';
import type { GameSpec, Ruleset } from '../games/ruleset.js';
import type { Message } from '../locales/message.js';
import { MAX_NAG } from './glyphs.js';
import { needsPause, pause } from './pause.js';

/** Ways to end that the board doesn't show. */
export const DECLARED_REASONS = ['resignation', 'time', 'agreement', 'unknown'] as const;
export const GAME_END_REASONS = [...END_REASONS, ...DECLARED_REASONS] as const;
export type GameEnd = Result<(typeof GAME_END_REASONS)[number]>;

export interface MoveNode {
  /** A turn word; empty at the root. */
  readonly move: string;
  /** On the position after the move. */
  comment: string;
  /** Annotation marks, by their numbers in PGN: 1 is `!`, 2 is `?`. Left out where there are none. */
  nags?: readonly number[] | undefined;
  /** The main continuation first, then the variations. */
  readonly children: MoveNode[];
}

/** Something that a reader left out or had doubts about. */
export interface RecordNote {
  readonly line: number | undefined;
  readonly message: string;
  /** @internal `message` before it was put into English. */
  readonly explanation: Message | string;
}

export interface GameRecord {
  /** A catalogue id, or house rules. */
  readonly game: string | Ruleset;
  readonly drawRules: boolean;
  /** Where the game began, if not at its usual start. */
  readonly position: string | undefined;
  /** Names, date, event and so on. */
  readonly tags: Record<string, string>;
  readonly root: MoveNode;
  /** How the main line ended; `null` if it has not. */
  result: GameEnd | null;
  /** The main line as turn words. */
  readonly moves: string[];
  /** Only on a record that has just been read. */
  readonly notes?: readonly RecordNote[];
}

export type RecordParts = Omit<GameRecord, 'moves'>;

export function createNode(move: string, comment = ''): MoveNode {
  return { move, comment, children: [] };
}

export function addChild(
  parent: MoveNode,
  move: string,
  comment = '',
  nags: readonly number[] = [],
): MoveNode {
  const child = createNode(move, comment);
  if (nags.length) child.nags = nags;
  parent.children.push(child);
  return child;
}

/** The nodes that follow `node` by main continuations. */
export function lineAfter(node: MoveNode): MoveNode[] {
  const line: MoveNode[] = [];
  for (let next = node.children[0]; next; next = next.children[0]) line.push(next);
  return line;
}

export function createRecord(parts: RecordParts): GameRecord {
  return {
    ...parts,
    get moves() {
      return lineAfter(parts.root).map((node) => node.move);
    },
  };
}

/** The record of a game as it stands. */
export function recordOf(game: Game): GameRecord {
  const root = createNode('');
  game.moves.reduce((node, move) => addChild(node, move), root);
  const { info, ruleset, drawRules, startPosition, result } = game;
  return createRecord({
    game: info?.id ?? ruleset,
    drawRules,
    position: startPosition,
    tags: {},
    root,
    result,
  });
}

interface Start extends Pick<GameRecord, 'position' | 'drawRules'> {
  readonly game: GameSpec;
}

/** The games of a file mostly start alike, and a copy costs far less than loading the rules again. */
let lastStart: { readonly name: string; readonly game: Game } | undefined;

/** The record's game before its first move. */
export async function startOf({ game, position, drawRules }: Start): Promise<Game> {
  const name = JSON.stringify([game, position, drawRules]);
  const start =
    lastStart?.name === name ? lastStart.game : await loadGame(game, { position, drawRules });
  lastStart = { name, game: start };
  return start.clone();
}

/** Every node but the root, each after its parent and its elder siblings. */
export function* walk(
  root: MoveNode,
): Generator<{ node: MoveNode; parent: MoveNode; depth: number }> {
  const waiting = [{ node: root, parent: root, depth: 0 }];
  for (let item = waiting.pop(); item; item = waiting.pop()) {
    if (item.depth) yield item;
    const { node: parent, depth } = item;
    for (const node of [...parent.children].reverse())
      waiting.push({ node, parent, depth: depth + 1 });
  }
}

/** The nodes from the first move down to `target`. */
export function pathTo(root: MoveNode, target: MoveNode): MoveNode[] {
  const path: MoveNode[] = [];
  for (const { node, depth } of target === root ? [] : walk(root)) {
    path.length = depth - 1;
    path.push(node);
    if (node === target) return path;
  }
  return [];
}

/** Rejects at the first move of the tree that is not legal. */
export async function checkTree(start: Game, root: MoveNode): Promise<void> {
  const game = start.clone();
  let played = 0;
  for (const { node, depth } of walk(root)) {
    for (; played >= depth; played--) game.undo();
    game.play(node.move);
    played++;
    if (needsPause()) await pause();
  }
}

/** Checks the shape of what a caller says is a record. The rules have their say in `checkTree`. */
export function checkRecord(value: unknown): GameRecord {
  const record = (isFields(value)
    ? value
    : checkOption.expected('record', 'a record', value)) as unknown as GameRecord;
  const nodes = new Set<unknown>([record.root]);
  for (const node of nodes) {
    const {
      move,
      comment,
      nags = [],
      children,
    } = isFields(node) ? node : checkOption.expected('record.root', 'a tree of moves', node);
    checkOption.text('record.root: move', move);
    checkOption.text('record.root: comment', comment);
    checkOption.list('record.root: nags', nags, (field, nag) =>
      checkOption.integer(field, nag, 1, MAX_NAG),
    );
    checkOption.list('record.root: children', children, (field, child) =>
      nodes.has(child) ? checkOption.fail(field, 'a node occurs twice') : nodes.add(child),
    );
  }
  const tags = isFields(record.tags)
    ? record.tags
    : checkOption.expected('record.tags', 'an object', record.tags);
  for (const [name, text] of Object.entries(tags)) checkOption.text(`record.tags.${name}`, text);
  resolveGame(record.game);
  return record;
}

/** The record's game as it is stored: never as a rule string, whose reading may be corrected. */
export function storedGame({ game }: GameRecord): GameRecord['game'] {
  return typeof game === 'string' && isRuleString(game) ? resolveGame(game).ruleset : game;
}

export function copyRecord(record: GameRecord): GameRecord {
  const root = createNode('', record.root.comment);
  const copies = new Map([[record.root, root]]);
  for (const { node, parent } of walk(record.root)) {
    copies.set(node, addChild(copies.get(parent) ?? root, node.move, node.comment, node.nags));
  }
  const { drawRules, position, tags, result } = record;
  const game = storedGame(record);
  return createRecord({ game, drawRules, position, tags: { ...tags }, root, result });
}
