// A game in plain words, composed from its ruleset so that they cannot drift from what is played.
import { say } from '../locales/en/rules.js';
import type { Message } from '../locales/message.js';
import { startingPieces } from './board.js';
import { familyOf } from './families/index.js';
import { pieceNamesOf } from './piece-names.js';
import type { Piece } from './points.js';
import { type EndReason, MAX_QUIET_TURNS } from './result.js';
import { type Player, type Ruleset, countsSecondOccurrence, opponent } from './ruleset.js';

export function sideName(player: Player, ruleset: Ruleset): Message {
  return familyOf(ruleset).words.side(player);
}

export function pieceName({ player, king }: Piece, ruleset: Ruleset): Message {
  return king ? pieceNamesOf(ruleset)('name') : familyOf(ruleset).words.piece(player);
}

/** A sentence or two each. */
export function rulesOf(ruleset: Ruleset): Message[] {
  const { words } = familyOf(ruleset);
  const sentences = words.rules(ruleset, startingPieces(ruleset), pieceNamesOf(ruleset));
  return [...sentences, say(ruleset.blocked)].filter((sentence) => sentence !== false);
}

export function repetitionRuleOf(ruleset: Ruleset): Message | false {
  return familyOf(ruleset).words.repetition(ruleset);
}

/** Any repetition rule but a draw at the third time is the game's own, and no addition of ours. */
export function ownRepetitionRuleOf(ruleset: Ruleset): Message | false {
  const isOurs = ruleset.repetition === 'draw' && !countsSecondOccurrence(ruleset);
  return !isOurs && repetitionRuleOf(ruleset);
}

export function drawRulesOf(ruleset: Ruleset): Message {
  const modern = say(familyOf(ruleset).words.quietLimit, { count: MAX_QUIET_TURNS });
  const repetition = repetitionRuleOf(ruleset);
  if (!repetition) return modern;
  const [first, second] = ownRepetitionRuleOf(ruleset)
    ? [repetition, modern]
    : [modern, repetition];
  return say('both', { first, second });
}

/** How `player` wins, or without one how the game is won, in one short sentence. */
export function goalOf(ruleset: Ruleset, player: Player | undefined): Message {
  return familyOf(ruleset).words.goal(ruleset, player, pieceNamesOf(ruleset));
}

export function winsMessage(winner: Player, ruleset: Ruleset): Message {
  return familyOf(ruleset).words.wins(winner);
}

/** Why the board ended the game. */
export function endingOf(reason: EndReason, winner: Player | null, ruleset: Ruleset): Message {
  const { words } = familyOf(ruleset);
  const loser = opponent(winner ?? 'p1');
  switch (reason) {
    case 'king-escaped':
    case 'king-captured':
    case 'exit-fort':
      return pieceNamesOf(ruleset)(reason);
    case 'too-few-pieces':
      return words.tooFewPieces(loser, ruleset);
    case 'blocked':
      return words.blocked(loser);
    case 'repetition':
      return say(countsSecondOccurrence(ruleset) ? 'repeatedOnce' : reason);
    default:
      return say(reason, { count: MAX_QUIET_TURNS });
  }
}

/** Whether the `rows` of a turn are mills, which remove a piece, and not the row that won. */
export function rowsAreMills(ruleset: Ruleset): boolean {
  return familyOf(ruleset).hasMills(ruleset);
}
