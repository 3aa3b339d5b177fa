// Games to continue, and results so far.
import type { SavedGame } from 'boardlore';
import { html, nothing } from 'lit';
import { say } from '../../locales/en/site.js';
import { type Language, formatMessage } from '../../locales/message.js';
import { queryFor } from '../address.js';
import { inLanguage, phrase } from '../phrase.js';
import { dateIn, gameIn, ownSide, rulesetOf, sideIn, sideName } from './describe.js';

const MOST_TO_CONTINUE = 6;
const COLUMNS = ['game', 'side', 'level', 'won', 'drawn', 'lost', 'wonWithHelp'] as const;

function wordsFor(saved: SavedGame, language: Language): unknown {
  const { record, friend, level = 0, savedAt } = saved;
  const game = gameIn(language, rulesetOf(saved)?.name);
  const date = dateIn(language, savedAt);
  const title = formatMessage(say('turns', { game, count: record.moves.length }), language);
  const details = formatMessage(
    say(friend ? 'againstFriend' : 'againstLevel', { level, date }),
    language,
  );
  return html`${title} <span class="muted">${details}</span>`;
}

export function renderUnfinished(
  games: readonly SavedGame[],
  shownId: string | undefined,
): unknown {
  const open = games
    .filter(
      ({ id, record, computer, friend }) =>
        id !== shownId && !record.result && (friend ?? computer),
    )
    .slice(0, MOST_TO_CONTINUE);
  const entry = (saved: SavedGame): unknown =>
    html`<li>
      <a
        class="entry"
        href="./${queryFor(saved.record.game)}&saved=${encodeURIComponent(saved.id)}"
      >
        ${inLanguage((language) => wordsFor(saved, language))}
      </a>
    </li>`;
  return open.length
    ? html`<h2>${phrase('unfinished')}</h2>
        <ul class="entries">
          ${open.map(entry)}
        </ul>`
    : nothing;
}

interface Tally {
  readonly game: string;
  readonly side: string;
  readonly level: number;
  won: number;
  drawn: number;
  lost: number;
  helped: number;
}

export function talliesOf(games: readonly SavedGame[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const saved of games) {
    const { level = 0, isRated, wasHelped } = saved;
    const { result } = saved.record;
    const own = ownSide(saved);
    if (!result || !own || !isRated) continue;
    const row = { game: rulesetOf(saved)?.name ?? '', side: sideName(own, saved), level };
    const key = JSON.stringify(row);
    const tally = tallies.get(key) ?? { ...row, won: 0, drawn: 0, lost: 0, helped: 0 };
    const win = wasHelped ? 'helped' : 'won';
    tally[result.winner ? (result.winner === own ? win : 'lost') : 'drawn']++;
    tallies.set(key, tally);
  }
  return [...tallies.values()].sort(
    (a, b) => a.game.localeCompare(b.game) || a.level - b.level || a.side.localeCompare(b.side),
  );
}

export function renderResults(games: readonly SavedGame[]): unknown {
  const tallies = talliesOf(games);
  if (!tallies.length) return nothing;
  return html`<h2 id="results">${phrase('results')}</h2>
    <table class="results" aria-labelledby="results">
      <thead>
        <tr>
          ${COLUMNS.map((key) => html`<th scope="col">${phrase(key)}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${tallies.map(
          ({ game, side, level, won, drawn, lost, helped }) =>
            html`<tr>
              <th scope="row">${inLanguage((language) => gameIn(language, game))}</th>
              <td>${inLanguage((language) => sideIn(language, side))}</td>
              ${[level, won, drawn, lost, helped].map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
    <p class="muted">${phrase('whatCounts')}</p>`;
}
