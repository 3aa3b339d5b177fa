// Plays a draft through under the rules, which makes it a record or finds its first fault.
import { type Game, loadGame } from '../engine/game.js';
import { BoardloreError, messageOf } from '../games/errors.js';
import { type GameSpec, opponent } from '../games/ruleset.js';
import type { Draft, DraftNode } from './draft.js';
import { needsPause, pause } from './pause.js';
import { RecordError } from './errors.js';
import {
  DECLARED_REASONS,
  type GameEnd,
  type GameRecord,
  type MoveNode,
  addChild,
  recordOf,
} from './record.js';

export async function replay(draft: Draft, spec: GameSpec): Promise<GameRecord | RecordError> {
  if (draft.refusal) return draft.refusal;
  // Other programs have other draw rules, so a game that ours would cut short is kept without them.
  const withDraws = draft.drawRules === false ? undefined : await replayOnce(draft, spec, true);
  return (
    withDraws ??
    (await replayOnce(draft, spec, false)) ??
    new RecordError('The game cannot be replayed.')
  );
}

function endedByDrawRule({ result }: Game): boolean {
  return result?.reason === 'repetition' || result?.reason === 'no-progress';
}

/** `undefined` if the draw rules get in the way. */
async function replayOnce(
  draft: Draft,
  spec: GameSpec,
  drawRules: boolean,
): Promise<GameRecord | RecordError | undefined> {
  let game: Game;
  try {
    game = await loadGame(spec, { position: draft.position, drawRules });
  } catch (error) {
    if (!(error instanceof BoardloreError)) throw error;
    return new RecordError(error.message, { line: draft.root.line });
  }
  const record = recordOf(game);
  record.root.comment = draft.root.comment;
  for (const [name, value] of draft.tags)
    Object.defineProperty(record.tags, name, {
      value,
      enumerable: true,
      writable: true,
      configurable: true,
    });

  const waiting: [DraftNode, MoveNode | undefined][] = [[draft.root, undefined]];
  let isMainLine = true;
  for (let turns = 0, item = waiting.pop(); item; item = waiting.pop()) {
    const [{ text, word, line, turn, comment, children }, parent] = item;
    let node = record.root;
    if (parent) {
      for (; turns >= turn; turns--) game.undo();
      if (word === undefined) return new RecordError(text, { line, partial: record });
      if (endedByDrawRule(game)) return undefined;
      try {
        node = addChild(parent, game.play(complete(game, word)).move, comment);
      } catch (error) {
        return new RecordError(`Turn ${turn}, ${messageOf(error)}`, {
          line,
          move: text,
          partial: record,
        });
      }
      turns++;
    }
    if (isMainLine && !children.length) {
      isMainLine = false;
      record.result = game.result ?? declaredResult(draft, game);
      if (draft.winner !== undefined && draft.winner !== record.result?.winner) {
        if (endedByDrawRule(game)) return undefined;
        const reason = `The record gives the game to ${draft.winner ?? 'nobody'}, but its moves give it to ${record.result?.winner ?? 'nobody'}.`;
        return new RecordError(reason, { line, partial: record });
      }
    }
    for (const child of [...children].reverse()) waiting.push([child, node]);
    if (needsPause()) await pause();
  }
  return record;
}

/** A removal may be left unwritten where there is no choice. */
function complete(game: Game, word: string): string {
  if (game.ruleset.family === 'tafl' || word.includes('x')) return word;
  const [only, other] = game.legalMoves().filter((move) => move.startsWith(`${word}x`));
  return only && !other ? only : word;
}

function declaredResult({ winner, reason }: Draft, game: Game): GameEnd | null {
  const declared = DECLARED_REASONS.find((each) => each === reason) ?? 'unknown';
  if (winner !== undefined) return { winner, reason: declared };
  return declared === 'resignation' || declared === 'time'
    ? { winner: opponent(game.turn), reason: declared }
    : null;
}
