// The fields that narrow a collection down.
import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Ruleset } from '../../games/ruleset.js';
import { say, type table } from '../../locales/en/explorer.js';
import type { Filter } from '../../records/collection/summary.js';
import { select } from '../view/controls.js';
import type { Wording } from '../wording.js';
import type { Exploration } from './exploration.js';

export function renderFilters(
  text: Wording,
  ruleset: Ruleset,
  { filter, has }: Exploration,
  change: (filter: Filter) => void,
): TemplateResult {
  const label = (key: keyof typeof table): string => text.say(say(key));
  const input = (key: keyof Filter & keyof typeof table, type: string): TemplateResult => {
    const write = ({ target }: Event): void => {
      const { value } = target as HTMLInputElement;
      change({ ...filter, [key]: type === 'number' ? (value ? Number(value) : undefined) : value });
    };
    // A date that is half typed has no value, and would be wiped by writing that back.
    const value = String(filter[key] ?? '');
    return html`<label class="field">
      <span class=${key === 'words' ? 'unseen' : ''}>${label(key)}</span>
      <input
        type=${type}
        min=${type === 'number' ? 0 : ''}
        placeholder=${key === 'words' ? label(key) : ''}
        .value=${type === 'search' ? live(value) : value}
        @input=${write}
      />
    </label>`;
  };
  const wonBy = (player: 'p1' | 'p2'): string =>
    text.say(say('wonBy', { side: text.side(player, ruleset) }));
  const ofPlayer = filter.player || filter.result === 'won' || filter.result === 'lost';
  const results: (readonly [NonNullable<Filter['result']>, string])[] = [
    ['', label('anyResult')],
    ...(ofPlayer
      ? ([
          ['won', label('playerWon')],
          ['lost', label('playerLost')],
        ] as const)
      : []),
    ['p1', wonBy('p1')],
    ['p2', wonBy('p2')],
    ['draw', label('drawn')],
    ['unfinished', label('unfinished')],
  ];
  return html`${has.tags ? input('words', 'search') : nothing}
    <details class="filters">
      <summary>${label('filters')}</summary>
      <div class="pairs">
        ${has.names ? input('player', 'search') : nothing}
        ${select(label('result'), results, filter.result ?? '', (result) => change({ ...filter, result }))}
        ${input('leastTurns', 'number')}${input('mostTurns', 'number')}
        ${has.dates ? [input('from', 'date'), input('to', 'date')] : nothing}
      </div>
    </details>`;
}
