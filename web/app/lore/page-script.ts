// What a script adds to a game's static page: the header that other pages have, and a full citation.
import { render } from 'lit';
import { queryFor } from '../address.js';
import { copyButton } from '../copy-button.js';
import { gamePicker } from '../game-picker.js';
import { languageSwitch } from '../language-switch.js';
import { footer, header } from '../shell.js';
import { keepOffline, offerUpdates } from '../updates.js';
import { pageOf } from './names.js';

function replace(selector: string, content: unknown): void {
  const element = document.querySelector<HTMLElement>(selector);
  element?.replaceChildren();
  if (element) render(content, element);
}

const { game = '' } = document.querySelector('article')?.dataset ?? {};
const picker = gamePicker({ value: game, onPick: (id) => location.assign(pageOf(id)) });
replace('body > header', header('Explore', { query: queryFor(game), picker, languageSwitch }));
replace('body > footer', footer());
offerUpdates();
keepOffline(game);

const today = new Date().toLocaleDateString('en-GB', { dateStyle: 'long' });
document
  .getElementById('access')
  ?.append(` ${location.origin}${location.pathname}. Accessed ${today}.`);
replace(
  '#cite',
  copyButton('Copy the citation', document.getElementById('citation')?.innerText ?? ''),
);
// It brings the engine along, which other games' pages can do without.
if (document.getElementById('device'))
  void import('../device-panel.js').then(({ devicePanels }) =>
    replace('#device', devicePanels(game)),
  );
