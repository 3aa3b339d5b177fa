// Which game a record is of.
import { findGame, games } from '../games/catalogue.js';
import { quote } from '../games/errors.js';
import type { GameSpec } from '../games/ruleset.js';
import { say } from '../locales/en/records.js';
import { type Draft, type Drafts, addNote, orRefuse } from './draft.js';
import { LIMITS, RecordError } from './errors.js';
import { gameNamed, gamesNamed } from './names.js';
import type { GameRecord } from './record.js';
import { replay } from './replay.js';

/** How many games of a file are tried out to tell which rules they follow. */
const GAMES_SAMPLED = 200;
const ALL_GAMES = games.map(({ id }) => id);

/** The game that the record, the caller or the title names, in this order. */
export function namedGame(draft: Draft, given: GameSpec | undefined): GameSpec | undefined {
  const { game, variant, tags } = draft;
  if (variant && !gamesNamed(variant.name).length) {
    const { name, line } = variant;
    // Sanmill's "Custom" could be any game, and another name is a game that we don't have.
    if ((game ?? given) === undefined && !/^custom$/i.test(name))
      orRefuse(draft, line, () => findGame(name));
    addNote(draft, say('unknownVariant', { name: quote(name) }), line);
  }
  return game ?? given ?? gameNamed(tags.get('Title') ?? '');
}

export async function fitsSomeGame(draft: Draft, given: GameSpec | undefined): Promise<boolean> {
  for (const game of given === undefined ? ALL_GAMES : [given])
    if (!((await replay(draft, game)) instanceof RecordError)) return true;
  return false;
}

/** The game of a file's nameless records: that of its title, or the one that takes them furthest. */
export async function identify(drafts: Drafts): Promise<GameSpec> {
  let candidates = ALL_GAMES;
  let fault: RecordError | undefined;
  let hasFit = false;
  let sampled = 0;
  for await (const draft of drafts) {
    if (draft.game !== undefined || draft.refusal) continue;
    const named = gamesNamed(draft.variant?.name ?? draft.tags.get('Title') ?? '');
    if (!sampled && named.length) candidates = named;
    const outcomes = [];
    for (const id of candidates) outcomes.push(await replay(draft, id));
    const reaches = outcomes.map((each) => reachOf(each, draft));
    const best = Math.max(...reaches);
    const furthest = outcomes[reaches.indexOf(best)];
    if (furthest instanceof RecordError) fault ??= furthest;
    else hasFit = true;
    candidates = candidates.filter((_, index) => reaches[index] === best);
    if (candidates.length === 1 || ++sampled === GAMES_SAMPLED) break;
  }
  const [only, other] = candidates;
  if (only && !other) return only;
  if (fault && !hasFit) throw withoutGame(fault);
  throw new RecordError(say('whichGame', { candidates: candidates.join(', ') }), { candidates });
}

/** How well a game's rules fit a record: the legal turns, less a half if the wrong side had to begin. */
function reachOf(outcome: GameRecord | RecordError, draft: Draft): number {
  const record = outcome instanceof RecordError ? outcome.partial : outcome;
  if (!record) return -1;
  const turns = record === outcome ? LIMITS.turns + 1 : record.moves.length;
  return turns - Number(draft.position === undefined && record.position !== undefined) / 2;
}

/** The same error, reworded so that it does not depend on the game that was tried. */
function withoutGame({ move, line, explanation }: RecordError): RecordError {
  if (move) return new RecordError(say('noGameFits', { text: quote(move) }), { line, move });
  return Object.assign(new RecordError(explanation), { line });
}
