// Games in progress, kept in the browser's storage. `docs/element.md` has the format.
import { MAX_LEVEL } from '../../engine/levels.js';
import { Checker, isFields } from '../../games/checks.js';
import { BoardloreError, messageOf } from '../../games/errors.js';
import { resolveGame } from '../../games/resolve.js';
import { PLAYERS } from '../../games/ruleset.js';
import {
  GAME_END_REASONS,
  type GameEnd,
  addChild,
  checkTree,
  createNode,
  createRecord,
  startOf,
  walk,
} from '../../records/record.js';
import { COMPUTER_SIDES, type ComputerSide } from './match.js';
import { Timeline } from './timeline.js';

const VERSION = 1;
/** An unreadable save stays where it is, and play is saved in the next slot. */
const SLOTS = 10;
const check: Checker = new Checker('storage-failed');

export interface SavedGame {
  readonly timeline: Timeline;
  /** The settings that the visitor chose, as opposed to the page. */
  readonly choices: Choices;
}

export interface Choices {
  computer?: ComputerSide;
  level?: number;
}

type Store = Pick<Storage, 'getItem' | 'setItem'>;

/** One `storage-key`. It holds a game for each set-up, so that changing `game` loses none. */
export class Saves {
  readonly #key: string;
  readonly #setup: string;
  readonly #store: () => Store;
  readonly #onProblem: (error: BoardloreError) => void;
  #slot = 0;
  #hasComplained = false;

  /** `store` is a function because even reaching for `localStorage` throws where it is blocked. */
  constructor(
    key: string,
    setup: string,
    store: () => Store,
    onProblem: (error: BoardloreError) => void,
  ) {
    this.#key = key;
    this.#setup = setup;
    this.#store = store;
    this.#onProblem = onProblem;
  }

  async load(): Promise<SavedGame | undefined> {
    for (this.#slot = 0; this.#slot < SLOTS; this.#slot++) {
      try {
        const saved = this.#read()[this.#setup];
        return saved === undefined ? undefined : await restore(saved);
      } catch (error) {
        this.#complain('The saved game could not be read, and was left as it is', error);
      }
    }
    return undefined;
  }

  save(game: SavedGame): void {
    if (this.#slot >= SLOTS) return;
    try {
      const games = { ...this.#read(), [this.#setup]: flatten(game) };
      this.#store().setItem(this.#name, JSON.stringify({ version: VERSION, games }));
    } catch (error) {
      this.#complain('The game could not be saved', error);
    }
  }

  get #name(): string {
    return `boardlore${this.#slot ? `-${this.#slot}` : ''}:${this.#key}`;
  }

  #read(): Readonly<Record<string, unknown>> {
    const text = this.#store().getItem(this.#name);
    if (text === null) return {};
    const { version, games } = Object(JSON.parse(text)) as Record<string, unknown>;
    if (typeof version === 'number' && version > VERSION)
      check.fail('version', 'it is from a newer Boardlore');
    return version === VERSION && isFields(games)
      ? games
      : check.fail('format', 'it is not a saved game');
  }

  #complain(what: string, cause: unknown): void {
    if (!this.#hasComplained) {
      this.#onProblem(
        new BoardloreError('storage-failed', `${what} (${messageOf(cause)})`, {
          field: 'storage-key',
          cause,
        }),
      );
    }
    this.#hasComplained = true;
  }
}

function flatten({ timeline, choices }: SavedGame): object {
  const { game, drawRules, position, tags, result, root } = timeline.record;
  const numbers = new Map([[root, 0]]);
  const nodes = Array.from(walk(root), ({ node, parent }) => {
    numbers.set(node, numbers.size);
    return [numbers.get(parent), node.move, ...(node.comment ? [node.comment] : [])];
  });
  return {
    game,
    drawRules,
    position,
    tags,
    result,
    comment: root.comment,
    nodes,
    at: numbers.get(timeline.node),
    ...choices,
  };
}

async function restore(saved: unknown): Promise<SavedGame> {
  const fields = isFields(saved) ? saved : check.expected('game', 'an object', saved);
  const { game, position, tags, computer, level } = fields;
  const root = createNode('', check.text('comment', fields['comment']));
  const nodes = [root];
  const nodeAt = (field: string, index: unknown): typeof root =>
    nodes[check.integer(field, index, 0, nodes.length - 1)] ?? root;
  check.list('nodes', fields['nodes'], (field, entry) => {
    const [parent, move, comment = ''] = check.list(field, entry, (_, part) => part);
    nodes.push(
      addChild(nodeAt(field, parent), check.text(field, move), check.text(field, comment)),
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
    result: restoreResult(fields['result']),
  });
  const start = await startOf(record);
  await checkTree(start, root);
  const timeline = new Timeline(record, start);
  timeline.goTo(nodeAt('at', fields['at']));
  const choices: Choices = {};
  if (computer !== undefined) choices.computer = check.choice('computer', computer, COMPUTER_SIDES);
  if (level !== undefined) choices.level = check.integer('level', level, 1, MAX_LEVEL);
  return { timeline, choices };
}

function restoreResult(value: unknown): GameEnd | null {
  if (value === null) return null;
  const { winner, reason } = check.fields('result', value, ['winner', 'reason']);
  return {
    winner: winner === null ? null : check.choice('winner', winner, PLAYERS),
    reason: check.choice('reason', reason, GAME_END_REASONS),
  };
}
