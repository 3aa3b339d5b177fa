// A page of a collection's games.
import { type TemplateResult, html } from 'lit';
import { say } from '../../locales/en/explorer.js';
import { say as sayOfBoard } from '../../locales/en/strings.js';
import type { Contents } from '../../records/collection/catalogue.js';
import type { Wording } from '../wording.js';

const SCORES = { p1: '1–0', p2: '0–1', draw: '½–½', unfinished: '*' };

export interface ListedGame {
  readonly index: number;
  /** The turn to open it at; the last by default. */
  readonly turns?: number;
  readonly isMirrored?: boolean;
}

export function renderGameList(
  text: Wording,
  { entries, catalogue: { summaries } }: Contents,
  games: readonly ListedGame[],
  current: number | undefined,
  open: (game: ListedGame) => void,
): TemplateResult {
  const usual = summaries.find(Boolean)?.game;
  const row = (game: ListedGame): TemplateResult => {
    const number = game.index + 1;
    const summary = summaries[game.index];
    const names =
      summary?.names.p1 || summary?.names.p2
        ? [summary.names.p1 ?? '?', summary.names.p2 ?? '?']
        : [];
    const about = summary
      ? [summary.game !== usual && summary.game, summary.title, summary.date].filter(Boolean)
      : [];
    const details = summary
      ? (names.length && about.length ? about : [...about, summary.opening]).join(' · ')
      : text.say(entries[game.index]?.problem ?? '');
    const unnamed = [
      say('gameNumber', { number }),
      ...(summary ? [sayOfBoard('turns', { count: summary.turns })] : []),
    ];
    const label =
      summary && names.length
        ? text.gameInFile(number, summary.turns, names)
        : unnamed.map(text.say).join(' ');
    // By a double click's second half, the list may be that of the game's position.
    const click = ({ detail }: MouseEvent): unknown => detail < 2 && open(game);
    return html`<li>
      <button type="button" aria-current=${game.index === current} @click=${click}>
        <span dir="auto">${label}</span>
        <strong>${summary && SCORES[summary.result]}</strong>
        <small class=${summary ? '' : 'fault-text'} dir="auto"
          >${game.isMirrored ? `${text.say(say('mirrored'))} · ` : ''}${details}</small
        >
      </button>
    </li>`;
  };
  return html`<ul class="games" aria-label=${text.severalGames}>
    ${games.map(row)}
  </ul>`;
}
