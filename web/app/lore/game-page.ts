// The content of a game's own page. It is rendered as the site is built, and needs no script.
import { type GameInfo, games } from 'boardlore/engine';
import { type TemplateResult, html, nothing } from 'lit';
import { WITH_PUZZLES } from '../curriculum.js';
import { ENGINE_PLAY, RECONSTRUCTIONS } from '../../lab/defaults.js';
import { formatFigure } from '../../lab/measures.js';
import { labelOf } from '../lab/labels.js';
import { storedResult } from '../lab/stored.js';
import { verdictOf } from '../lab/verdict.js';
import { CONCEPTS, conceptsOf } from './concepts.js';
import { evidenceOf, otherNamesOf, parentsOf, reconstructionOf, yearsOf } from './facts.js';
import { coordinatesOf, localMap } from './map.js';
import { STATUS_LABELS, figureOf, ludOf, pageOf, pictureOf } from './names.js';
import type { Plates } from './plates.js';
import { differences, similarGames } from './similar.js';
import { solutionOf, soundOpenings } from './solution.js';
import { sourcesOf } from './sources.js';
import { timeline } from './timeline.js';

type Section = TemplateResult | typeof nothing;

const STATUS_NOTES: Record<GameInfo['status'], string> = {
  attested: 'These rules are attested: the sources below give them.',
  reconstructed: 'These rules are a reconstruction: the sources do not give them all.',
  modern: 'These rules were made in our own time.',
};

export function gamePage(info: GameInfo, { figures }: Plates): TemplateResult {
  const { id, name, origin, period, status, ruleset } = info;
  const otherNames = otherNamesOf(info);
  return html`<article class="lore" lang="en" data-game=${id}>
    <div class="opening">
      <div>
        <p class="eyebrow"><a href="games.html">Games</a> · ${STATUS_LABELS[status]}</p>
        <h1>${name}</h1>
        <p class="provenance">${origin} · ${period}</p>
        <p class="lede">${info.history}</p>
        ${otherNames.length ? html`<p class="muted">Also called ${otherNames.join(', ')}.</p>` : nothing}
        <p class="row">
          <a class="chip primary" href="./?game=${id}">Play</a>
          <a class="chip" href="learn.html?game=${id}">Learn it</a>
          ${WITH_PUZZLES.includes(id) ? html`<a class="chip" href="learn.html?game=${id}&puzzle=">Puzzles</a>` : nothing}
          <a class="chip" href="lab.html?game=${id}#variant">Change the rules</a>
          <a class="chip" href="embed.html?game=${id}">Put it on your page</a>
        </p>
      </div>
      <img
        class="plate"
        src=${pictureOf(id)}
        alt="A game of ${name} under way"
        width="400"
        height="400"
      />
    </div>
    <section>
      <h2 id="rules">Rules</h2>
      <div>
        <ol class="rules">
          ${info.rules.map((rule) => html`<li>${rule}</li>`)}
        </ol>
        <p class="muted">${STATUS_NOTES[status]} ${drawRulesNote(info)}</p>
        <div class="figures">
          ${figures.map(
            (figure, index) =>
              html`<figure>
                <img src=${figureOf(id, index)} alt="Diagram" width="250" height="250" />
                <figcaption>${figure.caption}</figcaption>
              </figure>`,
          )}
        </div>
      </div>
    </section>
    <section>
      <h2 id="concepts">Concepts</h2>
      <dl class="concepts">
        ${conceptsOf(ruleset).map(
          (concept) =>
            html`<div>
              <dt><a href="games.html?concept=${encodeURIComponent(concept)}">${concept}</a></dt>
              <dd>${CONCEPTS[concept]?.meaning}</dd>
            </div>`,
        )}
      </dl>
    </section>
    ${whenAndWhere(info)} ${reconstruction(info)} ${howItPlays(info)} ${similar(info)}
    ${sources(info)}
  </article>`;
}

function drawRulesNote({ ruleset }: GameInfo): string {
  return ruleset.repetition !== 'draw' || ruleset.repetitionAt === 2
    ? 'So that no game drags on, we add a draw after 100 turns without a capture.'
    : 'So that every game ends, we add two modern draws: when a position occurs a third time, and after 100 turns without a placement or a capture.';
}

function whenAndWhere(info: GameInfo): Section {
  const evidence = evidenceOf(info.id);
  if (!evidence) return nothing;
  const relatives = similarGames(info).filter(({ id }) => evidenceOf(id) !== evidence);
  return html`<section>
    <h2 id="evidence">When and where</h2>
    <div>
      <p>
        The Digital Ludeme Project dates its evidence to ${yearsOf(evidence)}. That is the span of
        the record, and the game may be older or have lasted longer.
      </p>
      <figure class="locator">
        ${localMap(evidence)}
        <figcaption>
          One place where it is attested: ${coordinatesOf(evidence)}. Map: Natural Earth, with
          today’s borders.
        </figcaption>
      </figure>
      ${timeline([info, ...relatives], info)}
    </div>
  </section>`;
}

function figureList(entries: readonly (readonly [label: string, value: string])[]): TemplateResult {
  return html`<dl class="numbers">
    ${entries.map(
      ([label, value]) =>
        html`<div>
          <dt>${label}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}

function reconstruction({ id }: GameInfo): Section {
  const facts = reconstructionOf(id);
  if (!facts) return nothing;
  const scores = Object.entries(facts.scores).map(
    ([name, score]) =>
      [name.replace(/^./, (first) => first.toUpperCase()), score.toFixed(3)] as const,
  );
  return html`<section>
    <h2 id="reconstruction">The reconstruction</h2>
    <div>
      <p>
        The Digital Ludeme Project’s software filled the gaps in the evidence with rules from
        ${parentsOf(facts).join(' and ')}, and ranked the result number
        ${RECONSTRUCTIONS.indexOf(id) + 1} of ${RECONSTRUCTIONS.length}. Its scores go from 0 to 1:
      </p>
      ${figureList(scores)}
      <p><a href="lab.html">Compare all ${RECONSTRUCTIONS.length} in the Lab</a></p>
    </div>
  </section>`;
}

function howItPlays(info: GameInfo): Section {
  const result = storedResult(info.id, ENGINE_PLAY);
  const solution = solutionOf(info);
  if (!result) return nothing;
  const shown = ['p1Score', 'draws', 'turns', 'branching', 'skill'] as const;
  const { label, reasons } = verdictOf(info.ruleset, result);
  return html`<section>
    <h2 id="play">How it plays</h2>
    <div>
      ${solution ? html`<p class="solved"><b>Solved.</b> ${solution} ${soundOpenings(info)}</p>` : nothing}
      ${solution && info.ruleset.family === 'mill' ? html`<div id="device"></div>` : nothing}
      ${solution && result.forcedWin ? nothing : html`<p><b>${label} for a quick engine.</b> ${reasons}</p>`}
      ${figureList(shown.map((measure) => [labelOf(measure, [info.ruleset]), formatFigure(result, measure)]))}
      <p class="muted">
        From ${result.games} games of our engine against itself, looking at
        ${parseInt(ENGINE_PLAY.player).toLocaleString('en')} positions a move, with 95% intervals.
        Each opens with two random turns, which can throw away even a forced win.
        <a href="lab.html?game=${info.id}">Repeat it in the Lab.</a>
      </p>
    </div>
  </section>`;
}

function similar(info: GameInfo): Section {
  return html`<section>
    <h2 id="similar">Similar games</h2>
    <ul class="similar">
      ${similarGames(info).map(
        ({ id, name, ruleset }) =>
          html`<li>
            <img src=${pictureOf(id)} alt="" width="96" height="96" loading="lazy" />
            <div>
              <h3><a href=${pageOf(id)}>${name}</a></h3>
              <ul>
                ${differences(info.ruleset, ruleset).map((each) => html`<li>${each}</li>`)}
              </ul>
            </div>
          </li>`,
      )}
    </ul>
  </section>`;
}

function sources(info: GameInfo): Section {
  const identifiers = [evidenceOf(info.id)?.dlp, reconstructionOf(info.id)?.dlp].filter(Boolean);
  return html`<section>
    <h2 id="sources">Sources</h2>
    <div>
      <p>For this game: ${info.source}.</p>
      <ul class="references">
        ${sourcesOf(info).map((reference) => html`<li>${reference}</li>`)}
      </ul>
      ${identifiers.length ? html`<p>Identifiers in the Digital Ludeme Project: ${identifiers.join(', ')}.</p>` : nothing}
      <p>
        <a href=${ludOf(info.id)} download>These rules as a Ludii description (.lud)</a>, written
        from the rules that are played here.
      </p>
      <h3>Cite this page</h3>
      <p class="citation" id="citation">
        “${info.name}.” <cite>Boardlore</cite>. After ${info.source}.<span id="access"></span>
      </p>
      <noscript><p class="muted">Add this page’s address, and the day you read it.</p></noscript>
      <p class="row" id="cite"></p>
    </div>
  </section>`;
}

/** The way to every game's page for a reader without scripts. */
export function gameIndex(): TemplateResult {
  return html`<h1>The games</h1>
    <ul>
      ${games.map(({ id, name, origin }) => html`<li><a href=${pageOf(id)}>${name}</a>: ${origin}</li>`)}
    </ul>`;
}
