// From the attributes that say which game to show, to that game.
import { type Game, loadGame } from '../../engine/rules/game.js';
import { refusePosition } from '../../engine/rules/position-text.js';
import { parseLayout } from '../../games/board.js';
import type { Piece } from '../../games/points.js';
import { BoardloreError, messageOf } from '../../games/errors.js';
import { asFirstReleased } from '../../games/otn.js';
import type { GameSpec } from '../../games/ruleset.js';
import { say } from '../../locales/en/element.js';
import type { CollectionFile } from '../../records/preview.js';
import { type GameRecord, recordOf } from '../../records/record.js';
import { onDemand } from '../../support/download.js';
import type { MatchOptions } from '../play/match-state.js';
import type { Details } from '../play/sheet.js';
import { type Timeline, timelineOf } from '../play/timeline.js';
import { gameKey } from '../store/format.js';
import { OpenGame } from './open-game.js';
import { type Attributes, checkNumber } from './settings.js';

export const GAME_NAMES = ['game', 'ruleset', 'position', 'noDrawRules', 'src', 'srcGame'] as const;
export const SETUP_NAMES = [
  ...GAME_NAMES,
  'moves',
  'at',
  'storageKey',
  'readonly',
  'lesson',
  'puzzle',
] as const;

interface Source {
  readonly record: GameRecord;
  /** The pieces of a read-only position that no game could have. The record is then the usual start's. */
  readonly diagram?: ReadonlyMap<string, Piece> | undefined;
  /** The file of a `src` that holds many games, of which `record` is the first. */
  readonly collection?: CollectionFile | undefined;
  /** The records of a lesson's or a puzzle's file, or why each cannot be read. */
  readonly steps?: readonly (GameRecord | BoardloreError)[] | undefined;
}

/** What the attributes give, to which a board returns when it has no saved game. */
export interface Origin extends Source {
  /** Equal for set-ups that give the same game. Saved boards are named by it, so it must not change. */
  readonly key: string;
  readonly isFromFile: boolean;
  /** The position that the board opens at. */
  readonly opening: Game;
  /** `place` is the node to show, in place of the set-up's own. */
  start(
    options?: MatchOptions & { readonly details?: Details | undefined },
    place?: number,
  ): Promise<OpenGame>;
}

const getFetcher = onDemand('records', () => import('../../records/fetch.js'));
const getSteps = onDemand('records', () => import('../learn/source.js'));

/** Equal for equal values, as a framework may hand over the same rules as a new object at every render. */
export function stampOf(attributes: Attributes, names: readonly (keyof Attributes)[]): unknown {
  try {
    return JSON.stringify(names.map((name) => attributes[name]));
  } catch {
    // Loading will say what is wrong with it.
    return attributes.ruleset;
  }
}

export function wordsOf(moves: Attributes['moves']): string {
  return [moves ?? []].flat().join(' ').trim().split(/\s+/).join(' ');
}

/** Text in braces can only have been meant as JSON. */
function specOf(game: GameSpec | undefined): GameSpec | undefined {
  try {
    return typeof game === 'string' && /^\s*[{[]/.test(game)
      ? (JSON.parse(game) as GameSpec)
      : game;
  } catch (cause) {
    const message = say('badJson', { reason: messageOf(cause) });
    throw new BoardloreError('invalid-ruleset', message, { field: 'ruleset', cause });
  }
}

/** `known` is the last origin. If the set-up is the same, its record is used and nothing is fetched. */
export async function loadOrigin(
  attributes: Attributes,
  known: Origin | undefined,
): Promise<Origin> {
  const { position, src, moves, noDrawRules, lesson, puzzle } = attributes;
  const game = specOf(attributes.ruleset ?? attributes.game ?? undefined);
  const index = checkNumber('src-game', attributes.srcGame, 1);
  const at = checkNumber('at', attributes.at, 0);
  const teaches = lesson ? 'lesson' : puzzle ? 'puzzle' : undefined;
  const key = [
    game !== undefined && gameKey(asFirstReleased(game)),
    position,
    wordsOf(moves),
    noDrawRules && 'no-draw-rules',
    src,
    src && index !== 1 && index,
    teaches,
  ]
    .filter(Boolean)
    .join('|');

  const load = async (spec: GameSpec | undefined, drawRules: boolean): Promise<Source> => {
    if (src && teaches) {
      // The board's own game is a new one under the file's rules, as a lesson ends in that.
      const steps = await (await getSteps()).fetchSteps(teaches, src, spec, index);
      const first = steps.find((each): each is GameRecord => !(each instanceof Error));
      return { steps, record: recordOf(await loadGame(first?.game ?? '', { drawRules })) };
    }
    if (src) return (await getFetcher()).fetchRecord(src, { game: spec, index });
    if (spec === undefined)
      throw new BoardloreError('unknown-game', say('noGame'), { field: 'game' });
    const options = { position: position || undefined, moves: moves ?? undefined, drawRules };
    try {
      return { record: recordOf(await loadGame(spec, options)) };
    } catch (error) {
      const isPosition = error instanceof BoardloreError && error.code === 'invalid-position';
      if (!isPosition || !attributes.readonly || teaches || wordsOf(moves)) throw error;
      const start = await loadGame(spec);
      const [layout = ''] = String(position).trim().split(/\s+/);
      return {
        record: recordOf(start),
        diagram: parseLayout(start.ruleset, layout, refusePosition),
      };
    }
  };
  const { record, steps, diagram, collection } =
    known?.key === key && !known.diagram ? known : await load(game, !noDrawRules);
  const count = record.moves.length;
  if (at !== undefined && at > count)
    throw new BoardloreError('invalid-option', say('noSuchTurn', { at, count }), { field: 'at' });

  /** A record from `src` opens at its start, and `moves` at their end, unless `at` names a turn. */
  const open = async (): Promise<Timeline> => {
    const timeline = await timelineOf(record);
    timeline.goToTurn(at ?? (src ? 0 : count));
    return timeline;
  };
  // Somebody else's game is not for the computer to go on with.
  const isForeign = Boolean(src) && count > 0;
  return {
    key,
    record,
    steps,
    diagram,
    collection,
    isFromFile: Boolean(src),
    opening: (await open()).game,
    async start({ details, ...options } = {}, place) {
      const timeline = await open();
      timeline.goToPlace(place);
      const isPaused = options.isPaused || isForeign;
      const game = new OpenGame(
        { timeline, details, isFresh: !isForeign },
        { ...options, isPaused },
      );
      return details?.friend || details?.firstScore !== undefined ? game : game.markSaved();
    },
  };
}
