import { BoardloreError } from '../../games/errors.js';
import { say } from '../../locales/en/study.js';

const SVG = 'http://www.w3.org/2000/svg';
const PAINT = [
  'fill',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-linejoin',
  'opacity',
];
const TEXT = ['fill', 'stroke', 'stroke-width', 'paint-order', 'font-family', 'font-weight'];

/** The board's layers as one SVG file that needs no style sheet. */
export async function pictureOf(root: ParentNode, title: string): Promise<string> {
  const picture = document.createElementNS(SVG, 'svg');
  picture.appendChild(document.createElementNS(SVG, 'title')).textContent = title.replace(
    /[\p{C}]/gu,
    ' ',
  );
  for (const layer of root.querySelectorAll('.board > svg')) {
    picture.setAttribute('viewBox', layer.getAttribute('viewBox') ?? '');
    for (const child of layer.children) copyInto(picture, child);
  }
  // Each of an author's pictures goes in once, however many pieces show it.
  const symbols = new Map<string, string>();
  for (const image of picture.querySelectorAll('image')) {
    const url = image.getAttribute('href') ?? '';
    const key = `${url} ${image.getAttribute('width')}`;
    const known = symbols.get(key);
    if (known) {
      const use = document.createElementNS(SVG, 'use');
      use.setAttribute('href', `#${known}`);
      image.replaceWith(use);
    } else {
      symbols.set(key, (image.id = `image-${symbols.size}`));
      image.setAttribute('href', await inlined(url));
    }
  }
  return new XMLSerializer().serializeToString(picture);
}

/** A picture on a server that sends no CORS header cannot be read, and a link to it would show nothing. */
async function inlined(url: string): Promise<string> {
  if (url.startsWith('data:')) return url;
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new BoardloreError('download-failed', say('pictureClosed', { url }));
  const reader = new FileReader();
  reader.readAsDataURL(await response.blob());
  await new Promise((resolve) => (reader.onloadend = resolve));
  return String(reader.result ?? url);
}

function copyInto(parent: Element, source: Element): void {
  if (source.matches('.gone')) return;
  const copy = parent.appendChild(document.createElementNS(SVG, source.tagName));
  for (const { name, value } of source.attributes) {
    if (!['class', 'part', 'style'].includes(name)) copy.setAttribute(name, value);
  }
  const transform = (source as SVGElement).style.transform;
  if (transform) copy.setAttribute('transform', transform.replaceAll('px', ''));
  if (source.matches('path, rect, circle, text')) {
    const style = getComputedStyle(source);
    for (const name of source.matches('text') ? TEXT : PAINT) {
      if (!copy.hasAttribute(name))
        copy.setAttribute(name, plainColour(style.getPropertyValue(name)));
    }
  }
  if (source.matches('.arrow')) copy.setAttribute('opacity', getComputedStyle(source).opacity);
  if (source.matches('text')) copy.textContent = source.textContent;
  for (const child of source.children) copyInto(copy, child);
}

/** Drawing programs don't know the `color(srgb …)` that a mixed colour computes to. */
function plainColour(value: string): string {
  const channels = /^color\(srgb ([\d. ]+)\)$/.exec(value)?.[1]?.split(' ');
  return channels
    ? `rgb(${channels.map((channel) => Math.round(255 * Number(channel))).join(', ')})`
    : value;
}
