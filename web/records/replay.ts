// Plays a draft through under the rules, which makes it a record or finds its first fault.
import { type Game, type Turn } from '../engine/rules/game.js';
import { BoardloreError, explain, quote } from '../games/errors.js';
import { lookOf } from '../games/look.js';
import { rowsAreMills } from '../games/wording.js';
import { type GameSpec, type Player, opponent } from '../games/ruleset.js';
import { say } from '../locales/en/records.js';
import type { Draft, DraftNode } from './draft.js';
import { verdictIn } from './endings.js';
import { RecordError, createNote } from './errors.js';
import { defendersBegin, turnedStart, turnedStartNote } from './first-mover.js';
import { needsPause, pause } from './pause.js';
import { playerOf } from './players.js';
import {
  DECLARED_REASONS,
  type GameEnd,
  type GameRecord,
  type MoveNode,
  addChild,
  createRecord,
  recordOf,
  startOf,
} from './record.js';

/** Hears the turns of the main line. If the game is played through twice, the last call counts. */
export type MainLineListener = (turns: readonly Turn[]) => void;

export async function replay(
  draft: Draft,
  spec: GameSpec,
  onMainLine?: MainLineListener,
): Promise<GameRecord | RecordError> {
  let outcome: GameRecord | RecordError | undefined;
  // Other programs have other draw rules, so a game that ours would cut short is kept without them.
  for (let drawRules = draft.drawRules ?? true; !outcome; drawRules = false) {
    try {
      const usual = await startOf({ game: spec, position: draft.position, drawRules });
      const position = turnedStart(draft, usual);
      const start = position ? await startOf({ game: spec, position, drawRules }) : usual;
      outcome = await playThrough(draft, start, onMainLine);
    } catch (error) {
      if (!(error instanceof BoardloreError) || error.code === 'wasm-unavailable') throw error;
      return new RecordError(error.explanation, { line: draft.root.line });
    }
  }
  return outcome;
}

function endedByDrawRule({ result }: Game): boolean {
  return result?.reason === 'repetition' || result?.reason === 'no-progress';
}

/** `undefined` if the draw rules get in the way. */
async function playThrough(
  draft: Draft,
  game: Game,
  onMainLine: MainLineListener | undefined,
): Promise<GameRecord | RecordError | undefined> {
  const notes = [...draft.notes.values()];
  if (draft.position === undefined && game.startPosition !== undefined)
    notes.push(createNote(turnedStartNote(game), draft.root.line));
  // To us 1-0 is the attackers' win. A writer whose defenders move first means a win for them.
  const isScoreTurned = draft.hasScore && !draft.isOurs && game.info && defendersBegin(draft, game);
  const record = createRecord({ ...recordOf(game), tags: Object.fromEntries(draft.tags), notes });
  record.root.comment = draft.root.comment;

  const waiting: [DraftNode, MoveNode | undefined][] = [[draft.root, undefined]];
  let isMainLine = true;
  for (let turns = 0, item = waiting.pop(); item; item = waiting.pop()) {
    const [{ text, word, captures, fault, line, turn, comment, nags, children }, parent] = item;
    let node = record.root;
    if (parent) {
      for (; turns >= turn; turns--) game.undo();
      if (fault) return new RecordError(fault, { line, partial: record });
      if (endedByDrawRule(game)) return undefined;
      try {
        const played = game.play(complete(game, word));
        checkCaptures(game, played, captures);
        node = addChild(parent, played.move, comment, nags);
      } catch (error) {
        const reason = say('atTurn', { turn, reason: explain(error) });
        return new RecordError(reason, { line, move: text, partial: record });
      }
      turns++;
    }
    if (isMainLine && !children.length) {
      isMainLine = false;
      onMainLine?.(game.turns);
      let declared = declaredResult(draft, game);
      if (isScoreTurned && declared?.winner) {
        declared = { ...declared, winner: game.result?.winner ?? opponent(declared.winner) };
        if (!game.result?.winner) notes.push(createNote(say('scoreOfFirstMover'), line));
      }
      const { termination, reason } = draft;
      if (termination && reason && !declared && !game.result)
        notes.push(
          createNote(say('noWinner', { text: quote(termination.value) }), termination.line),
        );
      const differs = declared && game.result && declared.winner !== game.result.winner;
      if (differs && endedByDrawRule(game) && draft.drawRules === undefined) return undefined;
      if (differs) notes.push(createNote(say('resultKept'), line));
      record.result = differs ? declared : (game.result ?? declared);
    }
    for (const child of [...children].reverse()) waiting.push([child, node]);
    if (needsPause()) await pause();
  }
  return record;
}

/** A removal may be left unwritten where there is no choice. */
function complete(game: Game, word: string): string {
  if (word.includes('x') || !rowsAreMills(game.ruleset)) return word;
  const [only, other] = game.legalMoves().filter((move) => move.startsWith(`${word}x`));
  return only && !other ? only : word;
}

/** Some writers count a captured king, and some do not. */
function checkCaptures({ result }: Game, { move, captures }: Turn, written?: number): void {
  const count = captures.length;
  const most = count + Number(result?.reason === 'king-captured');
  if (written !== undefined && (written < count || written > most))
    throw new RecordError(say('captureCount', { move, count, written }));
}

/** `null` for a draw, and `undefined` where the record names no winner. */
function declaredWinner(draft: Draft, game: Game): Player | null | undefined {
  const { winner, forfeit, termination, isUnfinished, tags } = draft;
  if (winner !== undefined) return winner && playerOf(winner, game.ruleset);
  if (game.result) return undefined;
  if (forfeit) return opponent(game.turn);
  const verdict = termination && !isUnfinished ? verdictIn(termination.value, tags) : undefined;
  if (!verdict) return verdict;
  const player = playerOf(verdict.side, game.ruleset);
  // Tafl sets differ in which side has the dark pieces.
  if (player !== verdict.side && lookOf(game.ruleset).pieces.some(({ king }) => king))
    return undefined;
  return verdict.hasWon ? player : opponent(player);
}

function declaredResult(draft: Draft, game: Game): GameEnd | null {
  const winner = declaredWinner(draft, game);
  const said =
    draft.winner === undefined ? (draft.forfeit ?? draft.reason) : (draft.reason ?? draft.forfeit);
  const reason = DECLARED_REASONS.find((each) => each === said) ?? 'unknown';
  return winner === undefined ? null : { winner, reason };
}
