// Games and boards as JSON. `docs/saved-games.md` describes the items.
import { MAX_LEVEL } from '../../engine/search/levels.js';
import { Checker, type Fields, isFields } from '../../games/checks.js';
import { resolveGame } from '../../games/resolve.js';
import { PLAYERS } from '../../games/ruleset.js';
import { MAX_NAG } from '../../records/glyphs.js';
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
import { type ClockState, parseTimeControl } from '../play/clock.js';
import type { MatchDetails } from '../play/match-options.js';
import { COMPUTER_SIDES, type ComputerSide } from '../play/opponents/opponent.js';

export const check: Checker = new Checker('storage-failed');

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
  /** The node that was on show at the last change; see `nodesOf`. */
  readonly at: number;
  readonly details: MatchDetails;
  readonly clock?: ClockState | undefined;
}

/** A tree's nodes in the order that numbers them: the start is 0. */
export function nodesOf(root: MoveNode): MoveNode[] {
  return [root, ...Array.from(walk(root), ({ node }) => node)];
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

/** A short name that is equal for equal records (53 bits of two FNV-style hashes). */
export function fingerprint(record: GameRecord): string {
  const text = JSON.stringify(flattenRecord(record));
  let [low, high] = [0x811c9dc5, text.length];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x01000193);
    high = Math.imul(high ^ (low >>> 15), 0x85ebca6b);
  }
  return ((high >>> 11) * 2 ** 32 + (low >>> 0)).toString(36);
}

export function fieldsOf(field: string, value: unknown): Fields {
  return isFields(value) ? value : check.expected(field, 'an object', value);
}

/** Checks the shape alone: the rules have their say when the game is opened. Reads both versions. */
export function readContent(fields: Fields): GameContent {
  const { game, position, tags, players, friend, firstScore, clock } = fields;
  const root = createNode('', check.text('comment', fields['comment']));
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
    at: nodesOf(root).indexOf(nodeAt('at', fields['at'])),
    details: {
      players: computer && level ? { computer, level } : undefined,
      friend: PLAYERS.find((player) => player === friend),
      firstScore: [0, 0.5, 1].find((score) => score === firstScore),
      review: fields['review'],
      deletedLine: fields['deletedLine'],
    },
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

function readClock({ initialMs, incrementMs, left, running }: Fields): ClockState {
  const count = (value: unknown): number => check.integer('clock', value, 0, 2 ** 53);
  const { p1, p2 } = fieldsOf('clock', left);
  const { player, since, turn } = Object(running) as Fields;
  return {
    initialMs: count(initialMs),
    incrementMs: count(incrementMs),
    left: { p1: count(p1), p2: count(p2) },
    running: running
      ? { player: check.choice('clock', player, PLAYERS), since: count(since), turn: count(turn) }
      : undefined,
  };
}
