// What every page of the site has in common.
import type { BoardGame } from 'boardlore';
import 'boardlore';
import { html, render } from 'lit';
import { say } from '../locales/en/site.js';
import type { Parameter } from '../locales/message.js';
import { languageSwitch } from './language-switch.js';
import { type Header, type PageName, shell } from './shell.js';
import { tabTitle } from './tab-title.js';
import { keepOffline, offerUpdates } from './updates.js';

export { copyButton } from './copy-button.js';

offerUpdates();
addEventListener(
  'gamechange',
  ({ target }) => keepOffline((target as BoardGame).currentGame?.info?.id),
  { capture: true },
);

/** The tab is named by `title`, or else as the page is in the navigation. */
export function showPage(
  current: PageName,
  content: unknown,
  parts: Header & { readonly title?: Parameter | undefined } = {},
): void {
  const title = tabTitle(parts.title ?? say(current ?? 'Play'));
  render([shell(current, content, { ...parts, languageSwitch }), title], document.body);
}

/** Puts the page's own controls into the board's panel, where they are on the first screen. */
export function showInPanel(board: HTMLElement, content: unknown): void {
  render(html`<div slot="panel">${content}</div>`, board);
}

export function valueOf({ target }: Event): string {
  return (target as HTMLInputElement | HTMLSelectElement).value;
}
