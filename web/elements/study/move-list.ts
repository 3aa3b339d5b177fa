import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { type Item, itemsOf, moveNumber } from '../../records/notation-items.js';
import { button, renderSteps } from '../panels.js';
import type { Match } from '../play/match.js';
import type { Timeline } from '../play/timeline.js';
import type { StudyContext } from './context.js';
import type { Review } from './review.js';

/** Only this many items on either side of the current move are drawn, however long the record. */
const WINDOW = 300;
const MARKS = { mistake: '?', blunder: '??' };

function switchVariation(timeline: Timeline, step: number): void {
  const siblings = (timeline.path.at(-2) ?? timeline.record.root).children;
  const sibling = siblings[siblings.indexOf(timeline.node) + step];
  if (sibling && timeline.path.length) timeline.goTo(sibling);
}

const KEYS = new Map<string, (timeline: Timeline) => unknown>([
  ['ArrowLeft', (timeline) => timeline.back()],
  ['ArrowRight', (timeline) => timeline.forward()],
  ['ArrowUp', (timeline) => switchVariation(timeline, -1)],
  ['ArrowDown', (timeline) => switchVariation(timeline, 1)],
  ['Home', (timeline) => timeline.goTo(timeline.record.root)],
  ['End', (timeline) => timeline.goToEnd()],
]);

/** Steps through the game by arrow keys, wherever in its part the focus is. */
export function stepByKey(match: Match, event: KeyboardEvent): void {
  const action = KEYS.get(event.key);
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  match.browse(action);
}

export function renderMoveList(
  { stage, strings, readonly }: StudyContext,
  review: Review | undefined,
): TemplateResult {
  const { match } = stage;
  const { timeline } = match;
  const { record, node: current, path } = timeline;
  const items = itemsOf(record.root, Infinity);
  const here = items.findIndex((item) => item.kind === 'move' && item.node === current);
  const start = Math.max(0, here - WINDOW);
  const end = Math.max(0, here) + WINDOW;
  const faults = new Map(review?.verdicts.map(({ node, fault }) => [node, fault]));

  const renderItem = (item: Item, index: number): unknown => {
    if (item.kind !== 'move')
      return html`<span class="muted">${item.kind === 'open' ? '(' : ')'}</span>`;
    const { node, turn, depth } = item;
    const fault = faults.get(node);
    return html`<button
        type="button"
        class="move ${depth ? 'variation' : ''} ${fault ?? ''}"
        tabindex="-1"
        aria-current=${node === current}
        @click=${() => match.browse(() => timeline.goTo(node))}
      >
        <span class="number">${moveNumber(turn, items[start + index - 1])}</span>
        ${node.move}${fault && MARKS[fault]}</button
      >${node.comment ? html`<span class="remark">${node.comment}</span>` : nothing}`;
  };
  const tags = Object.entries(record.tags).filter(
    ([name, value]) =>
      /^(title|event|white|black|attackers|defenders|date)$/i.test(name) && value !== '?',
  );

  return html`<div class="stack">
    ${tags.length ? html`<p class="muted tags">${tags.map(([, value]) => value).join(' · ')}</p>` : nothing}
    <div class="stack" @keydown=${(event: KeyboardEvent) => stepByKey(match, event)}>
      <div class="moves" tabindex="0" role="group" aria-label=${strings.moves}>
        ${start ? '…' : nothing}
        ${items.length ? items.slice(start, end).map(renderItem) : html`<span class="muted">${strings.noMoves}</span>`}
        ${end < items.length ? '…' : nothing}
      </div>
      ${renderSteps(match, strings)}
    </div>
    ${
      readonly
        ? html`<p class="comment">${current.comment}</p>`
        : html`<textarea
              rows=${current.comment.length > 90 ? 5 : 1}
              aria-label=${strings.comment}
              placeholder=${strings.comment}
              .value=${live(current.comment)}
              @input=${(event: Event) => match.comment((event.target as HTMLTextAreaElement).value)}
            ></textarea>
            <div class="buttons">
              ${button(strings.makeMainLine, () => match.browse(() => timeline.promote()), { enabled: !timeline.isOnMainLine })}
              ${button(strings.deleteFromHere, () => match.browse(() => timeline.prune()), { enabled: path.length > 0 })}
            </div>`
    }
  </div>`;
}
