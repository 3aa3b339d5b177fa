// What an author has done on a board, as changes to the design.
import type { BoardGame } from 'boardlore';
import { type GameRecord, type MoveNode, formatLink } from 'boardlore/engine';
import type { Design } from './design.js';

const COLOURS: Readonly<Record<string, string>> = { G: '', R: 'red:', Y: 'yellow:', B: 'blue:' };

function startOf({ game, position, drawRules }: GameRecord): Partial<Design> {
  return { game, position: position ?? '', 'no-draw-rules': drawRules === false };
}

/** The position on show. */
export function placeOn({ record, currentGame }: BoardGame): Partial<Design> {
  if (!record || !currentGame) return {};
  return { ...startOf(record), moves: currentGame.moves.join(' '), record: '' };
}

/** The whole game: as its moves where those say it all, and else as a link. */
export async function replayOn({ record }: BoardGame): Promise<Partial<Design>> {
  if (!record) return {};
  let isPlain = !Object.keys(record.tags).length && !record.result;
  for (let node: MoveNode | undefined = record.root; node; node = node.children[0])
    isPlain &&= !node.comment && node.children.length < 2;
  const link = isPlain ? '' : await formatLink(record);
  return { ...startOf(record), moves: record.moves.join(' '), record: link };
}

/** What is drawn on the position on show, as words of `marks`. */
export function marksOn({ record, currentGame }: BoardGame): string[] {
  let node = record?.root;
  for (const move of currentGame?.moves ?? [])
    node = node?.children.find((child) => child.move === move);
  const drawn = node?.comment.match(/\[%c[as]l [^\]]*\]/g)?.join() ?? '';
  return Array.from(
    drawn.matchAll(/([GRYB])([a-w]\d+)([a-w]\d+)?/g),
    ([, colour = '', from, to]) => COLOURS[colour] + (to ? `${from}-${to}` : `${from}`),
  );
}
