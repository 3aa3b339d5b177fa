// The text that an author may replace one by one, through the element's `strings` property.
import { explain } from '../games/errors.js';
import type { GameInfo } from '../games/game-info.js';
import type { Piece } from '../games/points.js';
import type { Player, Ruleset } from '../games/ruleset.js';
import {
  drawRulesOf,
  endingOf,
  pieceName,
  rulesOf,
  sideName,
  winsMessage,
} from '../games/wording.js';
import { plain, say, type table } from '../locales/en/strings.js';
import {
  ENGLISH,
  type Language,
  type Parameter,
  type Parameters,
  formatMessage,
} from '../locales/message.js';
import type { GameEnd } from '../records/record.js';

export type Strings = typeof plain & {
  gameName: (ruleset: Ruleset) => string;
  side: (player: Player, ruleset: Ruleset) => string;
  piece: (piece: Piece, ruleset: Ruleset) => string;
  inHand: (count: number) => string;
  taken: (count: number) => string;
  board: (game: string) => string;
  toMove: (side: string) => string;
  yourMove: (side: string) => string;
  chooseTarget: (point: string, targets: readonly string[]) => string;
  removalChoices: (points: readonly string[]) => string;
  mustPass: (side: string) => string;
  escapeOpen: (king: string, points: readonly string[]) => string;
  hintIs: (move: string) => string;
  passed: (side: string) => string;
  placed: (side: string, to: string) => string;
  moved: (side: string, from: string, to: string) => string;
  captured: (points: readonly string[]) => string;
  atTurn: (turn: number, move: string) => string;
  result: (result: GameEnd, ruleset: Ruleset, winner: string, loser: string) => string;
  error: (error: unknown) => string;
  rules: (ruleset: Ruleset) => readonly string[];
  drawRules: (ruleset: Ruleset) => string;
  history: (info: GameInfo) => string;
  source: (info: GameInfo) => string;
  status: (info: GameInfo | undefined) => string;
  depth: (depth: number) => string;
  evaluationFor: (side: string) => string;
  winsIn: (side: string, turns: number) => string;
  betterWas: (move: string) => string;
  gameInFile: (number: number, turns: number, players: readonly string[]) => string;
  openLegalPart: (turns: number) => string;
  handOf: (side: string) => string;
};

/** Why a game ended; empty where the record doesn't say. */
export function reasonOf({ reason, winner }: GameEnd, ruleset: Ruleset, loser: string): Parameter {
  if (reason === 'resignation' || reason === 'time') return say(reason, { loser });
  if (reason === 'agreement') return winner ? '' : say(reason);
  return reason === 'unknown' ? '' : endingOf(reason, winner, ruleset);
}

export function stringsIn(language: Language): Strings {
  const format = (message: Parameter): string => formatMessage(message, language);
  const text = (key: keyof typeof table, parameters?: Parameters): string =>
    format(say(key, parameters));
  /** A function whose arguments are the template's parameters, in this order. */
  const taking =
    (key: keyof typeof table, ...names: string[]) =>
    (...values: (string | number | readonly string[])[]): string =>
      text(
        key,
        Object.fromEntries(names.map((name, at) => [name, [values[at]].flat().join(', ')])),
      );
  /** The catalogue keeps its own English, so a pack's entry has no message to stand in for. */
  const about = (info: GameInfo, field: 'history' | 'origin' | 'period'): string =>
    String(language.templates[`${info.id}.${field}`] ?? info[field]);
  const keys = Object.keys(plain) as (keyof typeof plain)[];
  return {
    ...(Object.fromEntries(keys.map((key) => [key, text(key)])) as typeof plain),
    gameName: ({ name }) => String(language.templates[`names.${name}`] ?? name),
    side: (player, ruleset) => format(sideName(player, ruleset)),
    piece: (piece, ruleset) => format(pieceName(piece, ruleset)),
    inHand: taking('inHand', 'count'),
    taken: taking('taken', 'count'),
    board: taking('board', 'game'),
    toMove: taking('toMove', 'side'),
    yourMove: taking('yourMove', 'side'),
    chooseTarget: taking('chooseTarget', 'point', 'points'),
    removalChoices: taking('removalChoices', 'points'),
    mustPass: taking('mustPass', 'side'),
    escapeOpen: taking('escapeOpen', 'king', 'points'),
    hintIs: taking('hintIs', 'move'),
    passed: taking('passed', 'side'),
    placed: taking('placed', 'side', 'to'),
    moved: taking('moved', 'side', 'from', 'to'),
    captured: taking('captured', 'points'),
    atTurn: (turn, move) => text(turn ? 'atTurn' : 'atStart', { turn, move }),
    result(result, ruleset, winner, loser) {
      const verdict = result.winner ? winsMessage(result.winner, ruleset) : say('draw');
      // The sides' names may have been replaced.
      const named = format(verdict).replace(
        format(sideName(result.winner ?? 'p1', ruleset)),
        () => winner,
      );
      return `${named} ${format(reasonOf(result, ruleset, loser))}`.trim();
    },
    error: (error) => format(explain(error)),
    rules: (ruleset) => rulesOf(ruleset).map(format),
    drawRules: (ruleset) => format(drawRulesOf(ruleset)),
    history: (info) => about(info, 'history'),
    source: (info) =>
      text('source', {
        origin: about(info, 'origin'),
        period: about(info, 'period'),
        source: info.source,
      }),
    status: (info) => text(info?.status ?? 'houseRules'),
    depth: taking('depth', 'depth'),
    evaluationFor: taking('evaluationFor', 'side'),
    // Shown as the winner's moves, which is how the coach and the puzzles count.
    winsIn: (side, turns) => taking('winsIn', 'side', 'count')(side, Math.ceil(turns / 2)),
    betterWas: taking('betterWas', 'move'),
    gameInFile: (number, count, players) =>
      [`${number}.`, players.join(' – '), text('turns', { count })].filter(Boolean).join(' '),
    openLegalPart: taking('openLegalPart', 'count'),
    handOf: taking('handOf', 'side'),
  };
}

export const defaultStrings: Strings = stringsIn(ENGLISH);
