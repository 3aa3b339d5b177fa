// An author's own pictures and words, and the corners that line the board up with a photograph.
import { type TemplateResult, html, nothing } from 'lit';
import { messageOf } from '../english.js';
import { tick } from '../tick.js';
import type { Builder } from './builder.js';
import { PICTURES, WORDS } from './design.js';
import { toPictureUrl } from './files.js';
import { FIELDS, FLAGS, renderField } from './form.js';

type Corner = readonly [x: number, y: number];

const CORNER_NAMES = ['Top left', 'Top right', 'Bottom right', 'Bottom left'];
const FIRST_CORNERS = '15,15 85,15 85,85 15,85';
const CORNER = /(?:^|\s)([\d.]+),([\d.]+)/g;
/** The longer side in pixels. A picture travels inside the snippet, so a camera's would be too large. */
const SIZES = { board: 1400, piece: 200 };
const KEYS: Readonly<Record<string, Corner>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function cornersIn(text: string): Corner[] {
  const corners = Array.from(text.matchAll(CORNER), ([, x, y]) => [Number(x), Number(y)] as const);
  return corners.length === 4 ? corners : cornersIn(FIRST_CORNERS);
}

function renderPicker(builder: Builder, name: (typeof PICTURES)[number]): TemplateResult {
  const { label } = FIELDS[name];
  const url = builder.design[name];
  const isBoard = name === 'image-board';
  if (url.startsWith('data:'))
    return html`<div class="field">
      ${label}
      <button
        type="button"
        class="chosen"
        aria-label="Remove: ${label}"
        @click=${() => builder.change({ [name]: '' })}
      >
        <img alt="" src=${url} /> Remove
      </button>
    </div>`;
  const pick = async ({ target }: Event): Promise<void> => {
    const picker = target as HTMLInputElement;
    const file = picker.files?.[0];
    try {
      picker.setCustomValidity('');
      if (!file) return;
      const picture = await toPictureUrl(file, isBoard ? SIZES.board : SIZES.piece, isBoard);
      builder.change({
        [name]: picture,
        ...(isBoard && !builder.design['image-points'] && { 'image-points': FIRST_CORNERS }),
      });
    } catch (error) {
      picker.setCustomValidity(messageOf(error));
      picker.reportValidity();
    }
  };
  return html`<label class="field"
    >${label} <input type="file" accept="image/*" @change=${pick}
  /></label>`;
}

function renderCorners(builder: Builder): TemplateResult {
  const { 'image-board': url, 'image-points': text } = builder.design;
  const corners = cornersIn(text);
  const move = (index: number, place: Corner): void => {
    const [x, y] = place.map((share) => Math.round(10 * Math.min(100, Math.max(0, share))) / 10);
    const words = corners.map((corner, at) => (at === index ? `${x},${y}` : corner.join()));
    builder.change({ 'image-points': [...words, text.replace(CORNER, '')].join(' ').trim() }, true);
  };
  const handle = ([x, y]: Corner, index: number): TemplateResult => {
    const drag = (event: PointerEvent): void => {
      const button = event.currentTarget as HTMLElement;
      if (event.type === 'pointerdown') return button.setPointerCapture(event.pointerId);
      const box = button.parentElement?.getBoundingClientRect();
      if (box && button.hasPointerCapture(event.pointerId))
        move(index, [
          (100 * (event.clientX - box.x)) / box.width,
          (100 * (event.clientY - box.y)) / box.height,
        ]);
    };
    const nudge = (event: KeyboardEvent): void => {
      const [dx, dy] = KEYS[event.key] ?? [];
      if (dx === undefined || dy === undefined) return;
      const step = event.shiftKey ? 2 : 0.2;
      event.preventDefault();
      move(index, [x + step * dx, y + step * dy]);
    };
    return html`<button
      type="button"
      aria-label="${CORNER_NAMES[index]} corner"
      .style=${`left:${x}%;top:${y}%`}
      @pointerdown=${drag}
      @pointermove=${drag}
      @keydown=${nudge}
    ></button>`;
  };
  return html`<p class="muted">
      Drag each ring, or move it with the arrow keys, to the corner point of your board. On a board
      of squares, that is the middle of the corner square.
    </p>
    <div class="corners">
      <img alt="Your board" src=${url} draggable="false" />
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points=${corners.join(' ')} />
      </svg>
      ${corners.map(handle)}
    </div>
    <div class="form">
      ${renderField(builder, 'image-points')}
      ${tick(FLAGS['no-lines'], builder.design['no-lines'], () => builder.change({ 'no-lines': !builder.design['no-lines'] }))}
    </div>`;
}

/** The section opens by itself where it holds work. */
let wasUsed = false;

export function renderPictures(builder: Builder): TemplateResult {
  const pieces = builder.preview.board?.currentGame?.pieces.values();
  const hasKing = builder.design['image-king'] || !pieces || [...pieces].some(({ king }) => king);
  wasUsed ||= [...PICTURES, ...WORDS].some((name) => builder.design[name]);
  return html`<details ?open=${wasUsed}>
    <summary>Your own pictures and words</summary>
    <div class="form">
      ${PICTURES.map((name) => (name !== 'image-king' || hasKing ? renderPicker(builder, name) : nothing))}
    </div>
    ${builder.design['image-board'] ? renderCorners(builder) : nothing}
    <div class="form">${WORDS.map((name) => renderField(builder, name))}</div>
  </details>`;
}
