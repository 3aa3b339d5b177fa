// Ludii's trial files: a line for each action, with sites as numbers.
import { formatLayout, pointsOf, startingHand, startingPieces } from '../games/board.js';
import { findGame } from '../games/catalogue.js';
import { quote } from '../games/errors.js';
import type { Piece } from '../games/points.js';
import { type Player, type Ruleset, opponent } from '../games/ruleset.js';
import { say } from '../locales/en/records.js';
import { type Draft, type Drafts, addFault, addMove, createDraft, orRefuse } from './draft.js';
import { RecordError } from './errors.js';
import { gameNamed } from './names.js';
import { needsPause, pause } from './pause.js';

/** On other boards Ludii numbers the points rank by rank, as we do. */
const SITE_ORDERS = new Map([
  [
    'xonin-shatar-complex',
    'c3 d3 e3 c4 e4 c5 d5 e5 b2 d2 f2 b4 f4 b6 d6 f6 a1 d1 g1 a4 g4 a7 d7 g7',
  ],
  [
    'zurgaan-tal',
    'f1 i2 k4 f3 h4 j5 c2 k8 d4 f5 g6 h7 j8 e6 h8 a4 b5 d7 h9 j11 k12 d8 g10 b8 d9 e10 f11 h12 a8 i14 b11 d12 f13 a12 c14 f15',
  ],
]);

const GAME_LINE = /^[ \t]*game ?=.{0,400}\.lud[ \t]*$/im;
const MOVE_LINE = /^Move ?=.{0,20}?mover=(\d)(?:,from=(\d+))?(?:,to=(\d+))?/i;

export function isLudii(text: string): boolean {
  return GAME_LINE.test(text);
}

export async function* readLudii(text: string): Drafts {
  const lines = text.split('\n').map((line) => line.trim());
  const starts = [...lines.keys()].filter((index) => GAME_LINE.test(lines[index] ?? ''));
  for (const [index, start] of starts.entries()) {
    const draft = createDraft(start + 1);
    orRefuse(draft, start + 1, () => readTrial(draft, lines.slice(start, starts[index + 1])));
    yield draft;
    if (needsPause()) await pause();
  }
}

function readTrial(draft: Draft, lines: readonly string[]): void {
  const optionsEnd = lines.findIndex((line) => /^END GAME OPTIONS/i.test(line));
  const options = lines.slice(2, Math.max(optionsEnd, 0)).filter(Boolean).join('; ');
  if (options) draft.tags.set('Options', options);
  const id = gameId(lines[0] ?? '', lines.slice(1, 10).join('\n'));
  const { ruleset } = findGame(id);
  const sites = SITE_ORDERS.get(id)?.split(' ') ?? pointsOf(ruleset).map(({ name }) => name);
  const pieces = readSetUp(lines, ruleset, sites);

  // Ludii numbers the players in its own order, which the first piece to move gives away.
  const [, starter = '1', origin] =
    MOVE_LINE.exec(lines.find((line) => /^Move ?=.{0,20}?mover=[12]/i.test(line)) ?? '') ?? [];
  const first: Player = pieces.get(sites[Number(origin)] ?? '')?.player ?? 'p1';
  const winner = /^winner ?= ?(\d)$/im.exec(lines.join('\n'))?.[1];
  if (winner) draft.winner = winner === '0' ? null : winner === starter ? first : opponent(first);
  if (pieces.size) draft.position = `${formatLayout(ruleset, pieces)} ${first}`;
  draft.game = id;
  readMoves(draft, lines, sites);
}

function gameId(gameLine: string, options: string): string {
  const [, name = ''] = /([^=/\\]*)\.lud$/i.exec(gameLine) ?? [];
  const reconstruction = /Sahmatloudi \(Ludii (?!1\))(\d+)\)/i.exec(options)?.[1] ?? '';
  if (/^tablut$/i.test(name) && /King Surrounded/i.test(options)) return 'tablut-smith';
  const id = gameNamed(name.replace(/\(simple\)/i, '') + reconstruction);
  if (!id) throw new RecordError(say('ludiiGame', { name: quote(name) }));
  return id;
}

/**
 * The start position, which Ludii writes as moves of "player 0". Each of its kinds of piece is
 * matched to the piece that our own start has on most of the same points.
 */
function readSetUp(
  lines: readonly string[],
  ruleset: Ruleset,
  sites: readonly string[],
): Map<string, Piece> {
  const kinds = new Map<string, Set<string>>();
  for (const line of lines.filter((each) => MOVE_LINE.exec(each)?.[1] === '0')) {
    const [, site, kind = '', count] = /,to=(\d+),what=(\d+)(?:,count=(\d+))?/i.exec(line) ?? [];
    const point = sites[Number(site)];
    if (point) kinds.set(kind, (kinds.get(kind) ?? new Set<string>()).add(point));
    else if (count && Number(count) !== startingHand(ruleset))
      throw new RecordError(say('ludiiSetUp'));
  }
  const ours = startingPieces(ruleset);
  const pieces = new Map<string, Piece>();
  for (const points of kinds.values()) {
    const found = [...points].flatMap((point) => ours.get(point) ?? []);
    const share = (piece: Piece): number => found.filter((each) => each === piece).length;
    const [piece] = [...found].sort((a, b) => share(b) - share(a));
    if (!piece) throw new RecordError(say('ludiiSetUp'));
    for (const point of points) pieces.set(point, piece);
  }
  return pieces;
}

function readMoves({ root }: Draft, lines: readonly string[], sites: readonly string[]): void {
  let node = root;
  let lastMover: string | undefined;
  for (const [index, text] of lines.entries()) {
    const [, mover, from, to] = MOVE_LINE.exec(text) ?? [];
    if (mover === '0' || !/^Move ?=/i.test(text)) continue;
    const line = root.line + index;
    const decision = text.split('[').find((part) => /decision=true/i.test(part));
    const action = decision?.split(':')[0]?.toLowerCase();
    const [origin, target] = [from, to].map((site) => sites[Number(site)]);
    if (action === 'pass') {
      // Ludii also passes when a mill finds nothing to remove.
      if (mover !== lastMover) node = addMove(node, { text: 'pass', word: 'pass' }, line);
    } else if (!mover || !action || !target) {
      return addFault(node, say('notOnBoard'), line);
    } else if (action === 'remove' && mover === lastMover) {
      node.word += `x${target}`;
    } else {
      const word = origin && origin !== target ? `${origin}-${target}` : target;
      node = addMove(node, { text: word, word }, line);
    }
    lastMover = mover;
  }
}
