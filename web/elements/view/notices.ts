import { type TemplateResult, html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { X } from 'lucide';
import { LASTING_TOPICS, type Notice, type Notices } from '../session/notices.js';
import type { Wording } from '../wording.js';
import { button } from './controls.js';

function renderNotice(
  { message, error, offer }: Notice,
  text: Wording,
  dismiss?: () => void,
): TemplateResult {
  const buttons = [
    offer && button(text.say(offer.label), () => offer.run()),
    dismiss &&
      button(text.of('dismiss'), dismiss, { icon: X, kind: 'quiet close', hidesLabel: true }),
  ];
  return message
    ? html`<div class="notice" part="notice">
        <p>${text.say(message)}</p>
        ${buttons}
      </div>`
    : html`<div class="notice problem" part="error">
        <p role="alert">${text.error(error)}</p>
        ${buttons}
      </div>`;
}

/** A lasting error takes room at the top. Over a game, passing notices float at the foot, clear of its title. */
export function renderNotices(
  notices: Notices,
  text: Wording,
  place: 'top' | 'foot',
  hasGame: boolean,
): TemplateResult {
  const all = [...notices.shown].filter(([topic, { message }]) => {
    const isAtFoot = message || (hasGame && !LASTING_TOPICS.includes(topic));
    return (isAtFoot ? 'foot' : 'top') === place;
  });
  const lasting = all.filter(([topic]) => LASTING_TOPICS.includes(topic));
  const passing = all.filter(([topic]) => !LASTING_TOPICS.includes(topic));
  return html`${lasting.map(([, notice]) => renderNotice(notice, text))}
    <div class="notices ${place}">
      ${passing.map(([topic, notice]) => renderNotice(notice, text, () => notices.dismiss(topic)))}
    </div>`;
}

export function renderLiveRegion({ spoken }: Notices): TemplateResult {
  return html`<div class="unseen" role="log" aria-live="polite">
    ${repeat(
      spoken,
      (line) => line,
      ({ text }) => html`<p>${text}</p>`,
    )}
  </div>`;
}
