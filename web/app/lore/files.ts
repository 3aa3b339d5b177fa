// The site's files that are made from the catalogue. Only `scripts/plugins/game-pages.ts` runs this.
import { render } from '@lit-labs/ssr';
import { collectResultSync } from '@lit-labs/ssr/lib/render-result.js';
import { type GameInfo, formatLud, games } from 'boardlore/engine';
import { html } from 'lit';
import { shell } from '../shell.js';
import { diagram } from '../../drawing/diagram.js';
import examples from './examples.json';
import { gameIndex, gamePage } from './game-page.js';
import { drawLand } from './land.js';
import { figureOf, ludOf, pageOf, pictureOf } from './names.js';
import { platesOf } from './plates.js';

const EXAMPLES = new Map(Object.entries(examples));

/** Without Lit's markers, since no script takes these pages over. */
function markup(content: unknown): string {
  return collectResultSync(render(content))
    .replace(/<!--\/?lit-.*?-->|<\?>/g, '')
    .replace(/\s*\n\s*/g, '\n');
}

function page(template: string, { name, history }: GameInfo, content: unknown): string {
  const description = markup(html`<meta name="description" content=${history} />`);
  return template
    .replace('<title></title>', () => `<title>${markup(name)} · Boardlore</title>${description}`)
    .replace('<body></body>', () => `<body>${markup(shell('Explore', content))}</body>`);
}

/** By path. `template` is a page with an empty title and an empty body. */
export async function loreFiles(template: string): Promise<Map<string, string>> {
  const files = new Map([['map.svg', drawLand()]]);
  for (const info of games) {
    const plates = await platesOf(info, EXAMPLES.get(info.id) ?? []);
    files.set(pageOf(info.id), page(template, info, gamePage(info, plates)));
    files.set(ludOf(info.id), formatLud(info.id));
    files.set(pictureOf(info.id), markup(diagram(plates.picture, info.name)));
    for (const [index, figure] of plates.figures.entries())
      files.set(figureOf(info.id, index), markup(diagram(figure, figure.caption)));
  }
  return files;
}

export function withGameIndex(gallery: string): string {
  const index = markup(shell('Explore', gameIndex()));
  return gallery.replace('<noscript></noscript>', () => `<noscript>${index}</noscript>`);
}
