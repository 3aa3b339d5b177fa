import { html } from 'lit';
import { requestedGame, requestedRules } from './address.js';
import { singly } from './double-click.js';
import { Builder } from './embed/builder.js';
import { type Design, newDesign, newStorageKey, turnTo } from './embed/design.js';
import { renderContent, renderDelivery } from './embed/form.js';
import { Handover } from './embed/handover.js';
import { Memory } from './embed/memory.js';
import { renderPictures } from './embed/pictures.js';
import { FILES } from './embed/snippet.js';
import { phrase } from './phrase.js';
import { keepOffline } from './updates.js';
import { showPage } from './site.js';

const requested = location.search;
const memory = new Memory();
const fresh = newDesign(
  requestedRules() ?? requestedGame(),
  new URL(FILES.script, location.href).href,
);
// A frame and a file have no page whose language they could follow.
const lang = document.documentElement.lang.replace(/^en$/, '');
// A design that comes back may have been handed out already, so it never keeps its storage key.
const kept = { ...fresh, lang, ...memory.design, storageKey: newStorageKey() };
const isAsked = memory.isFromEarlierVisit && /[?&](game|rules)=/.test(requested);
const builder = new Builder(
  isAsked ? { ...kept, ...turnTo(kept, fresh.game, kept.kind) } : kept,
  show,
);
const first = builder.design;
const handover = new Handover(builder, show);

/** What Start afresh has cleared away. */
let cleared: Design | undefined;

function startAfresh(): void {
  const next = cleared ?? { ...fresh, lang, game: builder.design.game };
  cleared = cleared ? undefined : builder.design;
  builder.change(next);
}

const stay = (event: Event): void => event.preventDefault();

function show(): void {
  const { design, workbench, preview } = builder;
  const isFrame = design.delivery === 'iframe';
  const size = (pixels: string): string => (isFrame && Number(pixels) ? `${Number(pixels)}px` : '');
  preview.element.style.setProperty('--width', size(design.width));
  preview.element.style.setProperty('--height', size(design.height));
  handover.update();
  memory.keep(design, design !== first);
  showPage(
    'Embed',
    html`<h1>${phrase('embedHeading')}</h1>
      <div class="builder" lang="en">
        <form autocomplete="off" @submit=${stay}>
          <h2>1. What to show</h2>
          <p class="muted" ?hidden=${!memory.isFromEarlierVisit}>
            ${cleared ? '' : 'This is what you made last time.'}
            <button type="button" @click=${singly(async () => startAfresh())}>
              ${cleared ? 'Bring back what you made' : 'Start afresh'}
            </button>
          </p>
          ${renderContent(builder)} ${renderPictures(builder)}
        </form>
        <div class="boards">
          <section id="workbench" ?hidden=${!workbench.board}>
            <h2>Make it here</h2>
            <p class="muted">
              Move the pieces, open a record or set up a position. To draw, drag with the right
              mouse button or after a long press.
              ${design.kind === 'diagram' ? 'A diagram shows no comments, so write its caption on your own page.' : ''}
            </p>
            ${workbench.element}
          </section>
          <section id="preview">
            <h2>Preview</h2>
            <div class="row" ?hidden=${design.kind !== 'game'}>
              <span class="muted">Try it out. That changes nothing, unless you say so:</span>
              <button type="button" @click=${() => builder.startFromPreview()}>
                Start from this position
              </button>
            </div>
            ${preview.element}
          </section>
        </div>
        <form autocomplete="off" @submit=${stay}>
          <h2>2. How it gets there</h2>
          ${renderDelivery(builder)} ${handover.render()}
        </form>
      </div>`,
  );
}

addEventListener('pageshow', ({ persisted }) => persisted && builder.renewKey());
builder.showBoards();
keepOffline('embed');
