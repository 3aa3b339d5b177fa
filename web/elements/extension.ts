// What passes between a board and its parts. An extension is a part that loads on demand; `extensions.ts` lists them.
import type { CSSResult, ReactiveController } from 'lit';
import type { SearchLine } from '../engine/search/options.js';
import type { Player } from '../games/ruleset.js';
import type { Language } from '../locales/message.js';
import type { MoveNode } from '../records/record.js';
import type { Art, BoardLabels, Marks, Scene } from '../drawing/scene.js';
import type { Host } from './host.js';
import type { MatchView } from './play/match.js';
import type { EnginePool } from './play/pool.js';
import type { Notices } from './session/notices.js';
import type { Command, SessionWith } from './session/view.js';
import type { Wording } from './wording.js';

/**
 * What a view or an extension gets. It can read the session and play on its match. Whatever else it
 * does to the session, it names in `Commands`.
 */
export type Board<Commands extends Command = never> = {
  readonly host: Host;
  readonly notices: Notices;
  /** It changes with the board's `tables`, so read it at each use. */
  readonly pool: EnginePool;
  readonly text: Wording;
  readonly language: Language;
  readonly takeover: Takeover | undefined;
  readonly session: SessionWith<Commands>;
};

/** For the button that asks for a hint, and the extension that gives its reason. */
export interface Hints {
  /** The search behind the last hint. */
  readonly hintLine: SearchLine | undefined;
  hint(): Promise<string | undefined>;
}

/** For the extensions that change the board's words. */
export interface Voice {
  speakIn(language: Language): void;
  renameWith(rename: Renamer): void;
}

/** All that a board has to offer, of which each part takes what it needs. */
export type WholeBoard = Board<Command> & Hints & Voice;

/** Applies `piece-names`. */
export type Renamer = (
  text: Wording,
  names: string,
  onProblem: (error: unknown) => void,
) => Wording;

/** Stands in for the game on the board and in the status, and hides the game's controls. */
export interface Takeover {
  readonly scene: Scene;
  readonly status: string;
  readonly hands?: Readonly<Record<Player, number>>;
  /** The editor's, as text. */
  readonly position?: string;
  /** An exercise's own, for the players' bars and the element's methods. */
  readonly match?: MatchView;
  hint?(): string | undefined;
  pick(point: string): void;
  release?(point?: string): void;
}

/** Where an extension may draw: over the board, under the status, under the step buttons, or further down. */
export type Slot = 'board' | 'status' | 'steps' | 'panel';

/** It follows the game by the session's events, and uses Lit's callbacks only for its attributes and the DOM. */
export interface Extension extends ReactiveController {
  readonly styles?: CSSResult;
  readonly art?: Art | undefined;
  /** Drawn on the board beside the game's own. */
  readonly marks?: Marks | undefined;
  /** Take the place of the board's own. */
  readonly labels?: Partial<BoardLabels> | undefined;
  /** What `ready` has to wait for. It never rejects. */
  readonly loading?: Promise<unknown> | undefined;
  readonly takeover?: Takeover | undefined;
  /** A sign after a move in the list, such as `?`, with its class. */
  annotationOf?(node: MoveNode): { readonly sign: string; readonly kind: string } | undefined;
  /** The moment is good for another try at what it failed to fetch. */
  retry?(): void;
  render?(slot: Slot): unknown;
}
