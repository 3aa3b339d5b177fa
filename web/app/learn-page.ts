import { type Puzzle, type PuzzleTheme, games, loadPuzzles } from 'boardlore/engine';
import { type TemplateResult, html, nothing } from 'lit';
import { say } from '../locales/en/learn.js';
import { say as sayOfSite } from '../locales/en/site.js';
import { say as sayOfBoard } from '../locales/en/strings.js';
import type { Message } from '../locales/message.js';
import { pickedGame, queryFor, requestedGame, requestedRules } from './address.js';
import { WITH_PUZZLES, WITH_STRATEGY } from './curriculum.js';
import { gamePicker } from './game-picker.js';
import { gameName, phrase, translated } from './phrase.js';
import { showInPanel, showPage } from './site.js';
import { useTables } from './tables.js';

const THEMES: Record<PuzzleTheme, Message> = {
  removal: say('removalTheme'),
  'two-mills': say('two-millsTheme'),
  'double-mill': say('double-millTheme'),
  escape: sayOfSite('escapeTheme'),
  'take-king': sayOfSite('captureTheme'),
  'two-ways-out': say('two-ways-outTheme'),
  threats: say('threatsTheme'),
  'quiet-move': say('quiet-moveTheme'),
  sacrifice: say('sacrificeTheme'),
  walls: say('wallsTheme'),
};

const address = new URLSearchParams(location.search);
const puzzle = address.get('puzzle');
const lesson = puzzle === null ? address.get('lesson') || 'basics' : null;
const ruleset = requestedRules();
const board = Object.assign(document.createElement('board-game'), {
  game: requestedGame(),
  ruleset,
  lesson: lesson ?? false,
  puzzle: puzzle === null ? false : puzzle || true,
  level: 1,
  sound: true,
  storageKey: 'site-learn',
});
useTables(board);

let puzzles: readonly Puzzle[] = [];
let hasFailed = false;

function show(): void {
  const { info, ruleset: rules } = board.currentGame ?? {};
  const here = queryFor(info?.id ?? ruleset ?? requestedGame());
  board.shareUrl = `./${here}`;
  const chip = (label: unknown, query: string, isCurrent: boolean): TemplateResult =>
    html`<a class="chip" href=${query} aria-current=${isCurrent}>${label}</a>`;
  const puzzleChip = (label: unknown, choice: string): TemplateResult =>
    chip(label, `${here}&puzzle=${choice}`, puzzle === choice);
  const themes = Object.entries(THEMES).flatMap(([theme, name]) => {
    const count = puzzles.filter((each) => each.theme === theme).length;
    return count ? puzzleChip(html`${translated(name)} (${count})`, theme) : [];
  });
  const others = games.filter(({ id }) => WITH_PUZZLES.includes(id) && id !== info?.id);
  const hasStrategy = WITH_STRATEGY.includes(info?.id ?? '');
  const hasPuzzles = WITH_PUZZLES.includes(info?.id ?? '');
  showInPanel(
    board,
    html`<nav class="row" aria-label=${phrase('lessonsAndPuzzles')}>
        ${hasStrategy || hasPuzzles || lesson !== 'basics' ? chip(phrase('rulesLesson'), here, lesson === 'basics') : nothing}
        ${hasStrategy ? chip(phrase('strategyLesson'), `${here}&lesson=strategy`, lesson === 'strategy') : nothing}
        ${hasPuzzles ? [puzzleChip(phrase('daily'), 'daily'), puzzleChip(phrase('practice'), '')] : nothing}
      </nav>
      ${
        themes.length
          ? html`<p class="muted">${phrase('byTheme')}</p>
              <nav class="row themes" aria-label=${phrase('byTheme')}>${themes}</nav>`
          : nothing
      }
      ${hasFailed ? html`<p role="alert">${phrase('themesFailed')} <button type="button" @click=${loadThemes}>${translated(sayOfBoard('tryAgain'))}</button></p>` : nothing}`,
  );
  showPage(
    'Learn',
    html`<h1 class="unseen">${phrase('learnGame', { game: gameName(rules?.name) })}</h1>
      ${board}
      ${rules ? html`<p class="muted">${phrase(hasPuzzles ? 'aboutPuzzles' : 'noPuzzles')}</p>` : nothing}
      <h2>${phrase('otherPuzzles')}</h2>
      <nav class="row" aria-label=${phrase('otherPuzzles')}>
        ${others.map(({ id, name }) => chip(translated(gameName(name)), `${queryFor(id)}&puzzle=`, false))}
      </nav>
      <h2>${phrase('writeOwn')}</h2>
      <p lang="en">
        Play a line on the <a href="analysis.html${here}">Study page</a> and comment on it. Your
        comments become the prompts, and your variations the answers to wrong tries. Save the file,
        and show it on any page with <code>&lt;board-game lesson src="…"&gt;</code>.
      </p>`,
    {
      query: here,
      title: rules && sayOfSite('learnGame', { game: gameName(rules.name) }),
      picker: gamePicker({
        value: pickedGame(board),
        onPick: (id) => location.assign(queryFor(id)),
      }),
    },
  );
}

async function loadThemes(): Promise<void> {
  const id = board.currentGame?.info?.id;
  try {
    puzzles = id ? await loadPuzzles(id) : [];
    hasFailed = false;
  } catch {
    hasFailed = true;
  }
  show();
}

show();
void board.ready.then(show).then(loadThemes);
