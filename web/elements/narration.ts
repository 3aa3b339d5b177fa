// Sentences about a match, put together from the table of strings.
import type { Game, Turn } from '../engine/game.js';
import { parseMove } from '../engine/notation.js';
import { KING } from '../games/points.js';
import { type Ruleset, opponent } from '../games/ruleset.js';
import type { GameEnd } from '../records/record.js';
import type { Match } from './play/match.js';
import type { Selection } from './play/selection.js';
import type { Strings } from './strings.js';

function join(...sentences: (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}

function tellTurn(
  strings: Strings,
  ruleset: Ruleset,
  { player, from, to, captures, rows }: Turn,
): string {
  const side = strings.side(player, ruleset);
  return join(
    to ? (from ? strings.moved(side, from, to) : strings.placed(side, to)) : strings.passed(side),
    rows.length > 0 && ruleset.family === 'mill' && strings.closedMill,
    captures.length > 0 && strings.captured(captures),
  );
}

function tellResult(strings: Strings, ruleset: Ruleset, result: GameEnd): string {
  const winner = result.winner ?? 'p1';
  return strings.result(
    result,
    ruleset,
    strings.side(winner, ruleset),
    strings.side(opponent(winner), ruleset),
  );
}

function tellEscape(strings: Strings, game: Game): string | false {
  const exits = game.escapes().flatMap((move) => parseMove(move).to ?? []);
  return exits.length > 0 && strings.escapeOpen(strings.piece(KING, game.ruleset), exits);
}

/** What is going on, and what a person should do about it. */
export function tellStatus(strings: Strings, match: Match, selection: Selection): string {
  const { game, timeline, thinking, hint, awaitsPerson } = match;
  const { ruleset, turn } = game;
  const side = strings.side(turn, ruleset);
  if (selection.to) return strings.chooseRemoval;
  if (timeline.result) return tellResult(strings, ruleset, timeline.result);
  if (match.mustPass) return strings.mustPass(side);
  const last = game.turns.at(-1);
  const isWaiting = match.settings.isActive && match.isComputer(turn) && !thinking;
  return join(
    last && !last.to && tellTurn(strings, ruleset, last),
    awaitsPerson && match.isComputer(opponent(turn))
      ? strings.yourMove(side)
      : strings.toMove(side),
    thinking ? strings.thinking : awaitsPerson && game.hands[turn] > 0 && strings.placePiece,
    isWaiting && strings.paused,
    tellEscape(strings, game),
    hint && strings.hintIs(hint),
  );
}

/** What a screen reader hears after a point is picked. */
export function tellSelection(
  strings: Strings,
  { from, to, targets, removable }: Selection,
): string {
  if (to) return join(strings.chooseRemoval, strings.removalChoices([...removable].sort()));
  return from ? strings.chooseTarget(from, [...targets].sort()) : '';
}

const KEPT_LINES = 4;

/** The lines of the live region. Each is new to the DOM, so that even a repeated one is spoken. */
export class Narrator {
  lines: readonly { readonly text: string }[] = [];
  readonly #strings: () => Strings;

  constructor(strings: () => Strings) {
    this.#strings = strings;
  }

  say(text: string): void {
    if (text) this.lines = [...this.lines, { text }].slice(-KEPT_LINES);
  }

  moved({ game, mustPass }: Match, turn: Turn): void {
    const strings = this.#strings();
    const warning = mustPass && strings.mustPass(strings.side(game.turn, game.ruleset));
    this.say(join(tellTurn(strings, game.ruleset, turn), tellEscape(strings, game), warning));
  }

  ended(ruleset: Ruleset, result: GameEnd): void {
    this.say(tellResult(this.#strings(), ruleset, result));
  }

  browsed({ timeline }: Match): void {
    this.say(this.#strings().atTurn(timeline.path.length, timeline.node.move));
  }
}
