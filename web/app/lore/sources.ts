// Each game's sources. A reference is given in full only where its details could be confirmed.
import type { GameInfo } from 'boardlore/engine';
import { type TemplateResult, html } from 'lit';
import { evidenceOf } from './facts.js';

const POPOVA = html`Popova, A. 1974. “Analyse formelle et classification des jeux de calculs
  mongole.” <cite>Études mongoles</cite> 5: 7–60.`;
const MURRAY = html`Murray, H. J. R. 1951. <cite>A History of Board-Games Other Than Chess</cite>.
  Oxford: Clarendon Press. Often dated 1952.`;
const SMITH = html`Smith, J. E., ed. 1811. <cite>Lachesis Lapponica, or a Tour in Lapland</cite>,
  from the journal of Linnaeus. Volume 2: 55–58.`;
const OPENTAFL = html`<a href="https://github.com/jslater89/OpenTafl">OpenTafl</a> 0.4.8, a program
  for tafl games.`;
const BOLOGNA = html`<a href="https://github.com/AGalassi/TablutCompetition">TablutCompetition</a>,
  the competition’s referee, by A. Piretti and Andrea Galassi.`;
const LASKER = html`Lasker, E. 1931. <cite>Brettspiele der Völker</cite>.`;
const LUDII = html`The Digital Ludeme Project’s database, as shipped with Ludii 1.3.13:
  <a href="https://ludii.games/">ludii.games</a>.`;

/** By a word of a game's `source`. */
const FULL_REFERENCES = Object.entries({
  Popova: POPOVA,
  Murray: MURRAY,
  Smith: SMITH,
  Lasker: LASKER,
  OpenTafl: OPENTAFL,
  Bologna: BOLOGNA,
});

const SHORT_REFERENCE = /(Michaelsen|Das Gupta|Bouhajbane|Coertze|Chaplin) \d{4}(: [\d–]+)?/;

export function sourcesOf({ id, source }: GameInfo): TemplateResult[] {
  const [short] = SHORT_REFERENCE.exec(source) ?? [];
  return [
    short &&
      html`${short}. Cited as the Digital Ludeme Project cites it; we have not confirmed the full
      reference.`,
    source.includes('Stahlhacke') &&
      html`Stahlhacke 2003, for the game’s value. We have not confirmed the full reference.`,
    ...FULL_REFERENCES.map(([word, reference]) => source.includes(word) && reference),
    id === 'sahmatloudi' && SMITH,
    evidenceOf(id) && LUDII,
  ].filter((reference) => typeof reference === 'object');
}
