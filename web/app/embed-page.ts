import { html } from 'lit';
import { requestedGame, requestedRules } from './address.js';
import { Builder } from './embed/builder.js';
import { newDesign } from './embed/design.js';
import { renderContent, renderDelivery } from './embed/form.js';
import { Handover } from './embed/handover.js';
import { Memory } from './embed/memory.js';
import { FILES } from './embed/snippet.js';
import { phrase } from './phrase.js';
import { keepOffline } from './updates.js';
import { showPage } from './site.js';

const memory = new Memory();
const fresh = newDesign(
  requestedRules() ?? requestedGame(),
  new URL(FILES.script, location.href).href,
);
// A frame and a file have no page whose language they could follow.
const lang = document.documentElement.lang.replace(/^en$/, '');
const builder = new Builder({ ...fresh, lang, ...memory.design }, show);
const handover = new Handover(builder, show);

const stay = (event: Event): void => event.preventDefault();

function show(): void {
  const { design, workbench, preview } = builder;
  const isFrame = design.delivery === 'iframe';
  const size = (pixels: string): string => (isFrame && Number(pixels) ? `${Number(pixels)}px` : '');
  preview.element.style.setProperty('--width', size(design.width));
  preview.element.style.setProperty('--height', size(design.height));
  handover.update();
  memory.keep(design);
  showPage(
    'Embed',
    html`<h1>${phrase('embedHeading')}</h1>
      <div class="builder" lang="en">
        <form autocomplete="off" @submit=${stay}>
          <h2>1. What to show</h2>
          ${renderContent(builder)}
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
            <p class="muted" ?hidden=${design.kind !== 'game'}>
              Moves that you make here become the position that visitors start from.
            </p>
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

builder.showBoards();
keepOffline('embed');
