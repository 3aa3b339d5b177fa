import { lookOf } from '../../games/look.js';
import { PLAYERS, type Player, type Ruleset } from '../../games/ruleset.js';
import { checkTree, createNode } from '../../records/record.js';
import { Clock } from '../play/clock.js';
import type { MatchOptions } from '../play/match-state.js';
import { Match } from '../play/match.js';
import type { Parts } from '../play/sheet.js';
import { type DeletedLine, type Timeline, nodesOf, timelineOf } from '../play/timeline.js';
import { type GameContent, fingerprint, flattenContent, readContent } from '../store/format.js';
import { type GameStore, type Revision, type StoredGame, newId } from '../store/game-store.js';

/** A match, and what the store has of it. */
export class OpenGame {
  readonly match: Match;
  revision: Revision | undefined;
  /** The id to take at the first write, if it is free. The same record under that id is taken for this one. */
  wantedId: string | undefined;
  /** A game from a link is saved, but never takes the place of the board's own. */
  isGuest = false;
  #names: string | undefined;
  /** Of the game as it was when it was last read or written. */
  #known: { readonly stamp: string; readonly print: string } | undefined;

  /** `place` is the node to show. */
  static async of(stored: StoredGame, options: MatchOptions, place?: number): Promise<OpenGame> {
    const { id, revision, trail, text } = stored;
    const open = new OpenGame(await partsOf(stored, place), options);
    open.revision = { id, revision, trail, text };
    return open.markSaved();
  }

  constructor(parts: Parts, options?: MatchOptions, wantedId?: string) {
    this.match = new Match(parts, options);
    this.wantedId = wantedId;
  }

  get isUnsaved(): boolean {
    return this.#known?.stamp !== this.#stamp;
  }

  /** Whether anything would be lost with it. */
  get hasWork(): boolean {
    return this.revision !== undefined || this.isUnsaved;
  }

  isSameAs(other: OpenGame): boolean {
    return (
      this === other || (this.revision !== undefined && this.revision.id === other.revision?.id)
    );
  }

  /** Says that the store has the game as it stands, or that it is a set-up and needs no saving yet. */
  markSaved(): this {
    this.#known = { stamp: this.#stamp, print: fingerprint(this.match.timeline.record) };
    return this;
  }

  /** Makes this a new, unsaved game. Returns the function that reopens the original. */
  fork(): () => Promise<OpenGame> {
    const { revision, isGuest } = this;
    const { isPaused } = this.match;
    const [known, copy] = [this.#known, readContent(flattenContent(this.#content))];
    this.revision = this.wantedId = this.#known = undefined;
    return async () => {
      const original = new OpenGame(await partsOf(copy), { isPaused });
      original.#known = known;
      return Object.assign(original, { revision, isGuest });
    };
  }

  /** Writes the players' names as tags, except on a record from elsewhere. Names alone cause no save. */
  name(names: Readonly<Record<Player, unknown>>): void {
    const { match } = this;
    const [known, wanted] = [this.#names, JSON.stringify(names)];
    if (known === wanted || (!known && !names.p1 && !names.p2)) return;
    this.#names = wanted;
    const isSetUp = !this.hasWork;
    if (!isSetUp && !match.sheet.isFresh && !(match.live?.isPlayed && !match.live.details.friend))
      return;
    for (const player of PLAYERS)
      if (names[player] || (known && JSON.parse(known)[player]))
        match.setTag(nameTagOf(player, match.game.ruleset), String(names[player] || ''));
    if (isSetUp) this.markSaved();
  }

  /** Writes the game if it has changed. */
  save(store: GameStore): void {
    if (!this.isUnsaved) return;
    const content = this.#content;
    const base = this.revision;
    const id = this.wantedId ?? newId();
    if (!base)
      this.revision =
        store.holding(id, content.record) ?? store.put(store.has(id) ? newId() : id, content);
    // A clock that stops in a tab that is behind is no reason for a second version.
    else if (store.isCurrent(base) || this.#known?.print !== fingerprint(content.record))
      this.revision = store.update(base, content);
    this.markSaved();
  }

  get #content(): GameContent {
    const { details, clock, head } = this.match.sheet;
    const { record, deleted } = this.match.timeline;
    const at = Math.max(0, nodesOf(record.root).indexOf(head));
    const isUndone =
      !record.result && head.children.length > 0 && (details.players ?? details.friend);
    return { record, at, head: isUndone ? at : undefined, details, deleted, clock: clock?.state };
  }

  /** What decides whether to save. For a game not played here, it leaves out the place and the clock. */
  get #stamp(): string {
    const content = this.#content;
    const { isPlayed } = this.match.sheet;
    return JSON.stringify(
      flattenContent(isPlayed ? content : { ...content, at: 0, clock: undefined }),
    );
  }
}

async function partsOf(content: GameContent, place?: number): Promise<Parts> {
  const { record, details, clock, at, head = record.moves.length } = content;
  const timeline = await timelineOf(record);
  for (const line of content.deleted ?? [])
    if (await isLegal(timeline, line)) timeline.deleted = [...timeline.deleted, line];
  timeline.goToPlace(place ?? (details.players ? head : at));
  return {
    timeline,
    details,
    head: nodesOf(timeline.record.root)[head],
    clock: clock && new Clock(clock),
  };
}

function nameTagOf(player: Player, ruleset: Ruleset): string {
  const { tones, pieces } = lookOf(ruleset);
  if (pieces.some(({ king }) => king)) return player === 'p1' ? 'Attackers' : 'Defenders';
  return tones[player] === 'light' ? 'White' : 'Black';
}

async function isLegal({ game: start }: Timeline, { after, node }: DeletedLine): Promise<boolean> {
  try {
    const game = start.clone();
    for (const move of after) game.play(move);
    await checkTree(game, { ...createNode(''), children: [node] });
    return true;
  } catch {
    return false;
  }
}
