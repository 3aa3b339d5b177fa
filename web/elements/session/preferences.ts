import type { Player } from '../../games/ruleset.js';
import { ComputerOpponent, type Engines } from '../play/computer.js';
import type { MatchSettings } from '../play/match-state.js';
import type { Opponent, Opponents } from '../play/opponent.js';
import { ownOpponent } from '../play/own-opponent.js';
import type { Choices } from '../store/format.js';
import { type Attributes, DEFAULT_SETTINGS, checkSettings } from './settings.js';

const FRIEND: Opponent = { kind: 'friend' };
const REMOTE: Opponent = { kind: 'remote' };
const AGAINST_FRIEND = { p1: { p1: FRIEND }, p2: { p2: FRIEND } };

/** The attributes, with the visitor's choices among them, and what they ask of a match. */
export class Preferences {
  attributes: Attributes = {};
  /** The last ones that were sound. */
  settings = DEFAULT_SETTINGS;
  /** Why the latest are not. */
  problem: unknown;
  /** The choices that no attribute stands for. */
  switches: Pick<Choices, 'muted' | 'analysing'> = {};
  readonly #engines: Engines;
  /** For each attribute that the visitor has changed, the page's own value. */
  readonly #authored = new Map<string, unknown>();
  #opponents: { readonly key: string; readonly value: Opponents } | undefined;

  constructor(engines: Engines) {
    this.#engines = engines;
  }

  /** The page's own values of the attributes that the visitor has changed. */
  get authored(): Choices {
    return Object.fromEntries(this.#authored);
  }

  /** Returns whether any has changed. */
  configure(attributes: Attributes): boolean {
    const names = Object.keys({ ...this.attributes, ...attributes }) as (keyof Attributes)[];
    const changed = names.filter((name) => !Object.is(attributes[name], this.attributes[name]));
    for (const name of changed) this.#authored.delete(name);
    this.#check(attributes);
    return changed.length > 0;
  }

  /** Returns those that are attributes. */
  choose({ muted, analysing, ...chosen }: Choices): Choices {
    if (muted !== undefined) this.switches.muted = muted;
    if (analysing !== undefined) this.switches.analysing = analysing;
    for (const name of Object.keys(chosen) as (keyof Attributes)[])
      if (!this.#authored.has(name)) this.#authored.set(name, this.attributes[name]);
    this.#check({ ...this.attributes, ...chosen });
    return chosen;
  }

  /** `friend` is the side of a friend who plays by link, and with whom there is no clock. */
  matchSettings(friend: Player | undefined): Omit<MatchSettings, 'isActive'> {
    const { computer, level, clock, side, parts } = this.settings;
    const isAlone = computer === 'none' && !clock && !side;
    const purpose = !parts.has('moves') ? 'play' : isAlone ? 'study' : 'both';
    const opponents = this.#seats();
    if (this.attributes.readonly)
      return { purpose, opponents, players: undefined, clock: undefined };
    if (friend)
      return { purpose, opponents: AGAINST_FRIEND[friend], players: undefined, clock: undefined };
    return { purpose, opponents, players: { computer, level }, clock };
  }

  /** The same object as long as nothing changes, since a new one would make the opponent think afresh. */
  #seats(): Opponents {
    const { computer, level, seed, side, opponent: own } = this.settings;
    const { readonly } = this.attributes;
    const key = JSON.stringify([computer, level, seed, side, !own, readonly]);
    if (this.#opponents?.key !== key) {
      // A framework may hand over a new function at every render.
      const bot = own
        ? ownOpponent(() => this.settings.opponent ?? own)
        : new ComputerOpponent(this.#engines, level, seed);
      const seat = (player: Player): Opponent | undefined => {
        if (readonly || player === side) return undefined;
        return computer === player || computer === 'both' ? bot : side && REMOTE;
      };
      this.#opponents = { key, value: { p1: seat('p1'), p2: seat('p2') } };
    }
    return this.#opponents.value;
  }

  #check(attributes: Attributes): void {
    this.attributes = attributes;
    try {
      this.settings = checkSettings(attributes);
      this.problem = undefined;
    } catch (error) {
      this.problem = error;
    }
  }
}
