// The diagrams of a game's rules. They are moments of example games that are replayed as the site
// is built, so they cannot show anything that the rules forbid.
import { type Game, type GameInfo, type Turn, loadGame } from 'boardlore/engine';
import { familyOf, sideName } from '../families/index.js';
import type { Plate } from '../../drawing/diagram.js';

interface Figure extends Plate {
  readonly caption: string;
}

export interface Plates {
  /** A game well under way. */
  readonly picture: Plate;
  readonly figures: readonly Figure[];
}

const PICTURE_TURN = 16;
const TOPICS = ['place', 'move', 'fly', 'capture', 'p2', 'p1'] as const;
type Topic = (typeof TOPICS)[number];

const ENDINGS: Readonly<Record<string, string>> = {
  'king-escaped': 'escapes',
  'king-captured': 'captures the king',
  encircled: 'closes the ring',
  'exit-fort': 'completes an exit fort',
  'too-few-pieces': 'takes the deciding piece',
  blocked: 'leaves the opponent without a move',
  row: 'makes the winning row',
  'centre-reached': 'reaches the centre',
};

/** `examples` are games from the start, each as words with spaces between. */
export async function platesOf(
  { id, ruleset }: GameInfo,
  examples: readonly string[],
): Promise<Plates> {
  const start = await loadGame(id);
  const found = new Map<Topic, Figure>();
  let picture: Plate | undefined;
  for (const example of examples) {
    const [game, moves] = [start.clone(), example.split(' ')];
    for (const move of moves) {
      const { pieces } = game;
      const turn = game.play(move);
      const [topic, caption] = explain(game, turn) ?? [];
      if (topic && caption && !found.has(topic)) {
        found.set(topic, { ruleset, pieces, turn, caption, hasCoordinates: true });
      }
      if (game.moves.length === Math.min(PICTURE_TURN, moves.length)) {
        picture ??= { ruleset, pieces: game.pieces };
      }
    }
  }
  const opening = { ruleset, pieces: start.pieces, caption: 'The start.', hasCoordinates: true };
  const figures = TOPICS.flatMap((topic) => found.get(topic) ?? []);
  return {
    picture: picture ?? opening,
    figures: start.pieces.size ? [opening, ...figures] : figures,
  };
}

/** Which rule the turn just played shows, and a caption for it. */
function explain(game: Game, turn: Turn): [Topic, string] | undefined {
  const { ruleset, result, moves } = game;
  const { move, player, from, to, captures, rows } = turn;
  const side = sideName(ruleset, player);
  const ending = result?.winner === player && ENDINGS[result.reason];
  if (ending) return [player, `A win for ${side}: ${move} ${ending}.`];
  if (result || !to) return undefined;
  if (captures.length) {
    const taken = captures.join(' and ');
    return rows.length
      ? ['capture', `A mill: the piece on ${to} completes it, and removes ${taken}.`]
      : ['capture', `A capture: ${from}-${to} takes ${taken}.`];
  }
  if (!from) return moves.length < 4 ? undefined : ['place', `Placing: a new piece on ${to}.`];
  if (game.hands[player]) return ['move', `A move, though pieces are still in hand: ${move}.`];
  return isFlight(game, from, to) ? ['fly', `Flying: ${move}.`] : ['move', `A move: ${move}.`];
}

function isFlight({ ruleset, points }: Game, from: string, to: string): boolean {
  const [start, end] = [from, to].map((point) => points.find(({ name }) => name === point));
  return Boolean(start && end && familyOf(ruleset).isFlight?.(ruleset, start, end));
}
