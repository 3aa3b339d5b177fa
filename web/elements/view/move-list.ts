// The main line in two columns, interrupted by its comments and variations.
import { type TemplateResult, html, nothing } from 'lit';
import { startingSetup } from '../../engine/rules/position-text.js';
import { splitComment } from '../../records/annotations.js';
import { glyphsOf } from '../../records/glyphs.js';
import { type Item, itemsOf, moveNumber } from '../../records/notation-items.js';
import type { MoveNode } from '../../records/record.js';
import type { Board, Extension } from '../extension.js';
import { tellResult } from '../narration.js';
import type { MatchView } from '../play/match.js';
import { sideResultOf } from '../play/side-results.js';
import type { Cursor } from '../play/timeline.js';

/** Only this many items on either side of the current move are drawn, however long the record. */
const WINDOW = 300;

function switchVariation(timeline: Cursor, step: number): void {
  const { siblings, node, path } = timeline;
  const sibling = siblings[siblings.indexOf(node) + step];
  if (sibling && path.length) timeline.goTo(sibling);
}

const KEYS = new Map<string, (timeline: Cursor) => unknown>([
  ['ArrowLeft', (timeline) => timeline.back()],
  ['ArrowRight', (timeline) => timeline.forward()],
  ['ArrowUp', (timeline) => switchVariation(timeline, -1)],
  ['ArrowDown', (timeline) => switchVariation(timeline, 1)],
  ['Home', (timeline) => timeline.goToTurn(0)],
  ['End', (timeline) => timeline.goToEnd()],
]);

/** Steps through the game by arrow keys. */
export function stepByKey(match: MatchView, event: KeyboardEvent): void {
  const action = KEYS.get(event.key);
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  match.browse(action);
}

/** 1 for a game that starts with the second player's turn, whose first move is then numbered `1...`. */
export function skippedTurns({ game }: MatchView): number {
  return Number((game.turns[0]?.player ?? game.turn) !== startingSetup(game.ruleset).turn);
}

export function renderMoveList(
  { text }: Board,
  match: MatchView,
  extensions: readonly Extension[],
): TemplateResult {
  const { timeline, game } = match;
  const { record, node: current } = timeline;
  const all = itemsOf(record.root);
  const here = Math.max(
    0,
    all.findIndex((item) => item.kind === 'move' && item.node === current),
  );
  const start = Math.max(0, here - WINDOW);
  const skipped = skippedTurns(match);

  const remarkOn = (node: MoveNode): unknown => {
    const result = sideResultOf(node);
    const words = [
      splitComment(node.comment).text,
      result && tellResult(text, game.ruleset, result),
    ];
    const remark = words.filter(Boolean).join(' ');
    return remark && html`<span class="remark" dir="auto">${remark}</span> `;
  };
  const renderMove = (node: MoveNode, kind: string, number = ''): TemplateResult => {
    const [note] = extensions.flatMap((each) => each.annotationOf?.(node) ?? []);
    return html`<button
      type="button"
      class="move ${kind} ${note?.kind ?? ''}"
      tabindex="-1"
      aria-current=${node === current}
      @click=${() => match.browse(() => timeline.goTo(node))}
    >
      ${number} ${node.move}${glyphsOf(node.nags) || note?.sign}
    </button>`;
  };

  const cells: unknown[] = [];
  let aside: unknown[] = [start ? '…' : remarkOn(record.root)];
  /** Draws the comments and variations collected so far, and returns whether there were any. */
  const closeAside = (): boolean => {
    const content = aside.filter(Boolean);
    aside = [];
    return content.length > 0 && cells.push(html`<div class="aside">${content}</div>`) > 0;
  };
  all.slice(start, here + WINDOW).forEach((item: Item, index) => {
    if (item.kind !== 'move') return aside.push(item.kind === 'open' ? ' (' : ') ');
    const turn = item.turn + skipped;
    if (item.depth) {
      aside.push(renderMove(item.node, 'variation', moveNumber(turn, all[start + index - 1])));
    } else {
      const isSecond = turn % 2 === 1;
      if (closeAside() || !isSecond || !index)
        cells.push(html`<span class="number">${(turn >> 1) + 1}</span>`);
      cells.push(renderMove(item.node, isSecond ? 'second' : ''));
    }
    return aside.push(remarkOn(item.node));
  });
  aside.push(all.length > here + WINDOW && '…', !all.length && text.noMoves);
  closeAside();

  const tags = Object.entries(record.tags).filter(
    ([name, value]) =>
      /^(title|event|white|black|attackers|defenders|date)$/i.test(name) && value !== '?',
  );
  return html`<div
    class="moves"
    part="moves"
    tabindex="0"
    role="group"
    aria-label=${text.moves}
    @keydown=${(event: KeyboardEvent) => stepByKey(match, event)}
  >
    ${tags.length ? html`<p class="aside" dir="auto">${tags.map(([, value]) => value).join(' · ')}</p>` : nothing}${cells}
  </div>`;
}
