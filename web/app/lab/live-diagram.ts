import { type TemplateResult, html, render } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { type Plate, diagram } from '../../drawing/diagram.js';

/** A diagram that is drawn in the page, in a shadow root that keeps its styles in. */
export function liveDiagram(plate: Plate, label: string): TemplateResult {
  const draw = (host: Element | undefined): void => {
    if (host) render(diagram(plate, label), host.shadowRoot ?? host.attachShadow({ mode: 'open' }));
  };
  return html`<span class="diagram" ${ref(draw)}></span>`;
}
