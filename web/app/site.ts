// What every page of the site has in common.
import 'boardlore';
import { render } from 'lit';
import { languageSwitch } from './language-switch.js';
import { type Header, type PageName, shell } from './shell.js';
import { offerUpdates } from './updates.js';

export { copyButton } from './copy-button.js';

offerUpdates();

export function showPage(current: PageName, content: unknown, parts: Header = {}): void {
  render(shell(current, content, { ...parts, languageSwitch }), document.body);
}

export function valueOf({ target }: Event): string {
  return (target as HTMLInputElement | HTMLSelectElement).value;
}
