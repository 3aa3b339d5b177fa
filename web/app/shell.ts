// The header and footer of every page. It touches no DOM, so that static pages can use it too.
import { type TemplateResult, html } from 'lit';
import { say } from '../locales/en/site.js';
import { ENGLISH, formatMessage } from '../locales/message.js';
import { inLanguage, phrase } from './phrase.js';

const PAGES = {
  Play: './',
  Learn: 'learn.html',
  Study: 'analysis.html',
  Explore: 'games.html',
  Embed: 'embed.html',
  Speed: 'benchmark.html',
};
/** The pages that open with the game of the page before. */
const WITH_GAME = ['Play', 'Learn', 'Study', 'Embed'];

/** A page that is not in the navigation has no name here. */
export type PageName = keyof typeof PAGES | undefined;

export interface Header {
  /** Names the game on show, as in `?game=brandubh`. */
  readonly query?: string | undefined;
  /** Chooses another. */
  readonly picker?: unknown;
  readonly languageSwitch?: unknown;
}

export function header(
  current: PageName,
  { query = '', picker, languageSwitch }: Header,
): TemplateResult {
  const links = Object.entries(PAGES).map(
    ([name, href]) =>
      html`<a
        href=${WITH_GAME.includes(name) ? href + query : href}
        aria-current=${name === current ? 'page' : 'false'}
        >${phrase(name as keyof typeof PAGES)}</a
      >`,
  );
  return html`<a class="brand" href="./">Boardlore</a> ${picker}
    <nav aria-label=${phrase('site')}>${links}</nav>
    ${languageSwitch}`;
}

export function footer(): TemplateResult {
  return html`${phrase('footer')}
  ${inLanguage((language) => (language === ENGLISH ? '' : formatMessage(say('translated'), language)))}`;
}

export function shell(current: PageName, content: unknown, parts: Header = {}): TemplateResult {
  return html`<header>${header(current, parts)}</header>
    <main>${content}</main>
    <footer>${footer()}</footer>`;
}
