// Plays a draft through under the rules, which makes it a record or finds its first fault.
import { type Game, loadGame } from '../engine/rules/game.js';
import { BoardloreError, explain } from '../games/errors.js';
import { lookOf } from '../games/look.js';
import { rowsAreMills } from '../games/wording.js';
import { type GameSpec, PLAYERS, type Player, opponent } from '../games/ruleset.js';
import { say } from '../locales/en/records.js';
import type { Draft, DraftNode } from './draft.js';
import { RecordError, createNote } from './errors.js';
import { needsPause, pause } from './pause.js';
import {
  DECLARED_REASONS,
  type GameEnd,
  type GameRecord,
  type MoveNode,
  addChild,
  createRecord,
  recordOf,
} from './record.js';

export async function replay(draft: Draft, spec: GameSpec): Promise<GameRecord | RecordError> {
  let outcome: GameRecord | RecordError | undefined;
  // Other programs have other draw rules, so a game that ours would cut short is kept without them.
  for (let drawRules = draft.drawRules ?? true; !outcome; drawRules = false) {
    try {
      outcome = await playThrough(
        draft,
        await loadGame(spec, { position: draft.position, drawRules }),
      );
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
): Promise<GameRecord | RecordError | undefined> {
  const notes = [...draft.notes.values()];
  const record = createRecord({ ...recordOf(game), tags: Object.fromEntries(draft.tags), notes });
  record.root.comment = draft.root.comment;

  const waiting: [DraftNode, MoveNode | undefined][] = [[draft.root, undefined]];
  let isMainLine = true;
  for (let turns = 0, item = waiting.pop(); item; item = waiting.pop()) {
    const [{ text, word, fault, line, turn, comment, children }, parent] = item;
    let node = record.root;
    if (parent) {
      for (; turns >= turn; turns--) game.undo();
      if (fault) return new RecordError(fault, { line, partial: record });
      if (endedByDrawRule(game)) return undefined;
      try {
        node = addChild(parent, game.play(complete(game, word)).move, comment);
      } catch (error) {
        const reason = say('atTurn', { turn, reason: explain(error) });
        return new RecordError(reason, { line, move: text, partial: record });
      }
      turns++;
    }
    if (isMainLine && !children.length) {
      isMainLine = false;
      const declared = declaredResult(draft, game);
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

function declaredResult({ winner, reason, forfeit }: Draft, game: Game): GameEnd | null {
  if (winner === undefined)
    return forfeit && !game.result ? { winner: opponent(game.turn), reason: forfeit } : null;
  const { tones } = lookOf(game.ruleset);
  const isWinner = (player: Player): boolean => winner === player || winner === tones[player];
  return {
    winner: PLAYERS.find(isWinner) ?? null,
    reason: DECLARED_REASONS.find((each) => each === (reason ?? forfeit)) ?? 'unknown',
  };
}
