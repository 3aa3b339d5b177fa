// Games and boards as JSON. `docs/contributing/storage.md` describes the items.
import { MAX_LEVEL } from '../../engine/search/levels.js';
import { Checker, type Fields, isFields } from '../../games/checks.js';
import { resolveGame } from '../../games/resolve.js';
import { PLAYERS } from '../../games/ruleset.js';
import { MAX_NAG } from '../../records/glyphs.js';
import { rulesSignature } from '../../games/signature.js';
import {
  GAME_END_REASONS,
  type GameEnd,
  type GameRecord,
  type MoveNode,
  addChild,
  createNode,
  createRecord,
  walk,
} from '../../records/record.js';
import { type ClockState, type Times, parseTimeControl } from '../play/clock.js';
import { COMPUTER_SIDES, type ComputerSide } from '../play/opponent.js';
import type { Details } from '../play/sheet.js';
import { type DeletedLine, nodesOf } from '../play/timeline.js';

export const check: Checker = new Checker('storage-failed');
/** Marks the fingerprint of a house game. Older saves have unmarked ones, which cannot be compared. */
export const HOUSE = 'h-';

/** The settings that the visitor chose, as opposed to the page. */
export interface Choices {
  computer?: ComputerSide;
  level?: number;
  flipped?: boolean;
  /** Empty for no clock. */
  clock?: string;
  muted?: boolean;
  /** Whether the analysis is switched on. */
  analysing?: boolean;
}

/** All that is kept of a game. */
export interface GameContent {
  readonly record: GameRecord;
  /** The node of the last change; see `nodesOf`. */
  readonly at: number;
  /** After Undo, the node at which a game in play stands. Else that is the end of its main line. */
  readonly head?: number | undefined;
  readonly details: Details;
  readonly clock?: ClockState | undefined;
  readonly deleted?: readonly DeletedLine[];
}

export function flattenContent({
  record,
  at,
  head,
  details,
  clock,
  deleted = [],
}: GameContent): Fields {
  const deletedLines = deleted.map(({ node, ...place }) => ({
    ...place,
    nodes: flattenRecord({ ...record, root: { ...createNode(''), children: [node] } })['nodes'],
  }));
  return {
    ...flattenRecord(record),
    at,
    head,
    ...details,
    clock,
    ...(deleted.length && { deletedLines }),
  };
}

export function flattenRecord({
  game,
  drawRules,
  position,
  tags,
  result,
  root,
}: GameRecord): Fields {
  const numbers = new Map([[root, 0]]);
  const nodes = Array.from(walk(root), ({ node, parent }) => {
    numbers.set(node, numbers.size);
    const { move, comment, nags } = node;
    return [
      numbers.get(parent),
      move,
      ...(nags?.length ? [comment, nags] : comment ? [comment] : []),
    ];
  });
  return { game, drawRules, position, tags, result, comment: root.comment, nodes };
}

const keys = new WeakMap<object, string>();

/** Names a game in storage. A field that rulesets gain later leaves it as it is. */
export function gameKey(game: unknown): string {
  const known = isFields(game) && keys.get(game);
  if (known) return known;
  const { info, ruleset } = resolveGame(game);
  const key = info?.id ?? JSON.stringify([ruleset.name, rulesSignature(ruleset)]);
  if (isFields(game) && Object.isFrozen(game)) keys.set(game, key);
  return key;
}

/** Equal for records that begin alike. */
export function startKey({ game, position, drawRules }: GameRecord): string {
  return JSON.stringify([gameKey(game), position, drawRules]);
}

/** Whether `record` has all the moves and comments of `part`, as a replay has those of its file. */
export function grewFrom(record: GameRecord, part: GameRecord): boolean {
  const twins = new Map<MoveNode, readonly MoveNode[]>([[part.root, [record.root]]]);
  for (const { node, parent } of walk(part.root)) {
    const others = twins.get(parent)?.flatMap(({ children }) => children) ?? [];
    twins.set(
      node,
      others.filter(({ move }) => move === node.move),
    );
  }
  return (
    startKey(record) === startKey(part) &&
    [...twins].every(([node, all]) =>
      all.some(
        ({ comment, nags }) =>
          comment.includes(node.comment) && (node.nags ?? []).every((nag) => nags?.includes(nag)),
      ),
    )
  );
}

/** A short name that is equal for equal records (53 bits of two FNV-style hashes). */
export function fingerprint(record: GameRecord): string {
  const isHouse = typeof record.game !== 'string';
  const text = JSON.stringify(
    flattenRecord(isHouse ? { ...record, game: gameKey(record.game) } : record),
  );
  let [low, high] = [0x811c9dc5, text.length];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ (low >>> 15), 0x85ebca6b);
  }
  return (isHouse ? HOUSE : '') + ((high >>> 11) * 2 ** 32 + (low >>> 0)).toString(36);
}

export function fieldsOf(field: string, value: unknown): Fields {
  return isFields(value) ? value : check.expected(field, 'an object', value);
}

/** The nodes in their order in the item, the root first. */
function readNodes(fields: Fields, root = createNode('')): MoveNode[] {
  const nodes = [root];
  const nodeAt = (field: string, index: unknown): MoveNode =>
    nodes[check.integer(field, index, 0, nodes.length - 1)] ?? root;
  check.list('nodes', fields['nodes'], (field, entry) => {
    const [parent, move, comment = '', marks = []] = check.list(field, entry, (_, part) => part);
    const nags = check.list(field, marks, (_, nag) => check.integer(field, nag, 1, MAX_NAG));
    nodes.push(
      addChild(nodeAt(field, parent), check.text(field, move), check.text(field, comment), nags),
    );
  });
  return nodes;
}

function readDeletedLine(field: string, value: unknown): DeletedLine {
  const fields = fieldsOf(field, value);
  const moves = (list: unknown): string[] =>
    check.list(field, list, (_, move) => check.text(field, move));
  const node = readNodes(fields)[1] ?? check.expected(field, 'moves', value);
  return { after: moves(fields['after']), before: moves(fields['before'] ?? []), node };
}

/** Checks the shape alone: the rules have their say when the game is opened. */
export function readContent(fields: Fields): GameContent {
  const { game, position, tags, players, friend, firstScore, clock, deletedLine } = fields;
  const root = createNode('', check.text('comment', fields['comment']));
  const nodes = readNodes(fields, root);
  const record = createRecord({
    game: typeof game === 'string' ? game : resolveGame(game).ruleset,
    drawRules: check.flag('drawRules', fields['drawRules']),
    position: position === undefined ? undefined : check.text('position', position),
    tags: Object.fromEntries(
      Object.entries(Object(tags)).map(([name, value]) => [name, check.text(name, value)]),
    ),
    root,
    result: readResult(fields['result']),
  });
  const { computer, level } = readChoices(players);
  return {
    record,
    at: nodesOf(root).indexOf(
      nodes[check.integer('at', fields['at'], 0, nodes.length - 1)] ?? root,
    ),
    head:
      fields['head'] === undefined
        ? undefined
        : check.integer('head', fields['head'], 0, record.moves.length),
    details: {
      players: computer && level ? { computer, level } : undefined,
      friend: PLAYERS.find((player) => player === friend),
      firstScore: [0, 0.5, 1].find((score) => score === firstScore),
      lastLevel: readChoices({ level: fields['lastLevel'] }).level,
      endedAt: Number(fields['endedAt']) || undefined,
      unrated: fields['unrated'] === true || undefined,
      synced: fields['synced'] === true || undefined,
      helped: fields['helped'] === true || undefined,
      review: fields['review'],
    },
    deleted: check.list(
      'deletedLines',
      fields['deletedLines'] ?? (deletedLine ? [deletedLine] : []),
      readDeletedLine,
    ),
    clock: clock === undefined ? undefined : readClock(fieldsOf('clock', clock)),
  };
}

export function readChoices(value: unknown): Choices {
  const { computer, level, flipped, clock, muted, analysing } = Object(value) as Fields;
  const choices: Choices = {};
  if (computer !== undefined) choices.computer = check.choice('computer', computer, COMPUTER_SIDES);
  if (level !== undefined) choices.level = check.integer('level', level, 1, MAX_LEVEL);
  if (flipped !== undefined) choices.flipped = check.flag('flipped', flipped);
  if (muted !== undefined) choices.muted = check.flag('muted', muted);
  if (analysing !== undefined) choices.analysing = check.flag('analysing', analysing);
  if (clock !== undefined) choices.clock = check.text('clock', clock);
  if (clock) parseTimeControl(clock);
  return choices;
}

function readResult(value: unknown): GameEnd | null {
  if (value === null) return null;
  const { winner, reason } = fieldsOf('result', value);
  return {
    winner: winner === null ? null : check.choice('winner', winner, PLAYERS),
    reason: check.choice('reason', reason, GAME_END_REASONS),
  };
}

function readClock({ initialMs, incrementMs, left, undone }: Fields): ClockState {
  const count = (value: unknown): number => check.integer('clock', value, 0, 2 ** 53);
  const times = ({ p1, p2 }: Fields): Times => ({ p1: count(p1), p2: count(p2) });
  return {
    initialMs: count(initialMs),
    incrementMs: count(incrementMs),
    left: times(fieldsOf('clock', left)),
    undone: isFields(undone)
      ? { turns: count(undone['turns']), left: times(fieldsOf('clock', undone['left'])) }
      : undefined,
  };
}
