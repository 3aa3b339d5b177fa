// Sentences about a match, put together from the board's wording.
import { lastOf } from '../support/compat.js';
import type { Game, Turn } from '../engine/rules/game.js';
import { parseMove } from '../engine/rules/notation.js';
import { KING } from '../games/points.js';
import { type Ruleset, opponent } from '../games/ruleset.js';
import { rowsAreMills } from '../games/wording.js';
import type { GameEnd } from '../records/record.js';
import type { SessionEvent } from './session/events.js';
import type { MatchView } from './play/match.js';
import type { Selection } from './play/selection.js';
import type { Wording } from './wording.js';

function join(...sentences: (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}

function tellTurn(
  text: Wording,
  ruleset: Ruleset,
  { player, from, to, captures, rows }: Turn,
): string {
  const side = text.side(player, ruleset);
  return join(
    to ? (from ? text.moved(side, from, to) : text.placed(side, to)) : text.passed(side),
    rows.length > 0 && rowsAreMills(ruleset) && text.closedMill,
    captures.length > 0 && text.captured(captures),
  );
}

export function tellResult(text: Wording, ruleset: Ruleset, result: GameEnd): string {
  const winner = result.winner ?? 'p1';
  return text.result(
    result,
    ruleset,
    text.side(winner, ruleset),
    text.side(opponent(winner), ruleset),
  );
}

function tellEscape(text: Wording, game: Game): string | false {
  const exits = game.escapes().flatMap((move) => parseMove(move).to ?? []);
  return exits.length > 0 && text.escapeOpen(text.piece(KING, game.ruleset), exits);
}

/** What is going on, and what a person should do about it. */
export function tellStatus(text: Wording, match: MatchView, showsWarnings: boolean): string {
  const { game, timeline, thinking, hint, awaitsPerson, selection } = match;
  const { ruleset, turn } = game;
  const side = text.side(turn, ruleset);
  if (selection.to) return text.chooseRemoval;
  const over = match.isAwayFromEnd && text.of('resultStands');
  if (timeline.result) return join(tellResult(text, ruleset, timeline.result), over);
  if (match.mustPass) return text.mustPass(side);
  const last = lastOf(game.turns);
  const placing = selection.movable.size
    ? text.of(selection.from ? 'moveOrLetGo' : 'placeOrMove')
    : text.placePiece;
  const isFriend = match.sheet.kind === 'live' && match.sheet.details.friend === turn;
  return join(
    over,
    selection.refusal && text.say(selection.refusal),
    last && !last.to && tellTurn(text, ruleset, last),
    awaitsPerson && match.person === turn ? text.yourMove(side) : text.toMove(side),
    thinking ? text.thinking : awaitsPerson && game.hands[turn] > 0 && placing,
    match.awaitsResume && text.paused,
    isFriend && text.of('waitingForFriend'),
    showsWarnings && tellEscape(text, game),
    hint && text.hintIs(hint),
  );
}

/** What a screen reader hears after a point is picked. */
export function tellSelection(
  text: Wording,
  { from, to, targets, removable, refusal }: Selection,
): string {
  if (refusal) return text.say(refusal);
  if (to) return join(text.chooseRemoval, text.removalChoices([...removable].sort()));
  return from ? text.chooseTarget(from, [...targets].sort()) : '';
}

/** What a screen reader hears of an event; empty for most. */
export function tellEvent(text: Wording, match: MatchView, event: SessionEvent): string {
  const { game, timeline } = match;
  const { ruleset } = game;
  switch (event.type) {
    case 'move': {
      const warning = match.mustPass && text.mustPass(text.side(game.turn, ruleset));
      return join(tellTurn(text, ruleset, event.turn), tellEscape(text, game), warning);
    }
    case 'end':
      return tellResult(text, ruleset, event.result);
    case 'pick':
      return tellSelection(text, match.selection);
    case 'hint':
      return text.hintIs(event.move);
    case 'show':
    case 'step':
      return text.atTurn(timeline.path.length, timeline.node.move);
    default:
      return '';
  }
}
