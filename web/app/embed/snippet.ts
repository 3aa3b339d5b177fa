// The text that an author takes away: a snippet to paste, or a whole page.
import { type Delivery, type Design, attributesOf } from './design.js';

export const FILES: Readonly<Record<Delivery, string>> = {
  script: 'boardlore.js',
  single: 'boardlore.all.js',
  iframe: 'frame.html',
  file: 'boardlore.all.js',
};
/** Most servers take no longer query, so what goes past this moves to the fragment. */
const LONGEST_QUERY = 2000;

function escaped(text: string): string {
  const names = { '&': 'amp', '"': 'quot', '<': 'lt', '>': 'gt' };
  return text.replace(/[&"<>]/g, (char) => `&${names[char as keyof typeof names]};`);
}

function tag(name: string, attributes: Iterable<readonly [string, string]>, content = ''): string {
  const written = Array.from(attributes, ([key, value]) =>
    value ? ` ${key}="${escaped(value)}"` : ` ${key}`,
  );
  return `<${name}${written.join('')}>${content}</${name}>`;
}

/** The address of another of Boardlore's files, in the same folder. */
export function sibling(address: string, file: string): string {
  const folder = address.trim().replace(/[^/]*\.(m?js|html)([?#].*)?$/i, '');
  return folder.replace(/[^/]$/, '$&/') + file;
}

/** A content system may have renamed the file, so its name stands unless it is missing. */
export function addressOf({ address, delivery }: Design): string {
  const ending = delivery === 'iframe' ? /\.html$/i : /\.m?js([?#].*)?$/i;
  return ending.test(address.trim()) ? address.trim() : sibling(address, FILES[delivery]);
}

function frameAddress(page: string, attributes: ReadonlyMap<string, string>): string {
  const query = new URLSearchParams([...attributes]).toString().replace(/=(?=&|$)/g, '');
  if (query.length <= LONGEST_QUERY) return `${page}?${query}`;
  return `${page}#${new URLSearchParams([...attributes])}`;
}

/** `name` is the game's. */
export function snippetOf(design: Design, name: string): string {
  const attributes = attributesOf(design);
  const address = addressOf(design);
  if (design.delivery === 'iframe') {
    return tag(
      'iframe',
      Object.entries({
        src: frameAddress(address, attributes),
        title: name,
        width: design.width.trim() || '100%',
        height: design.height.trim(),
        style: 'max-width: 100%; border: 0',
        allow: 'clipboard-write; web-share',
      }),
    );
  }
  if (design.delivery === 'single')
    return `${tag('script', Object.entries({ defer: '', src: address }))}\n${tag('board-game', attributes)}`;
  // A page that may not load the script shows this link instead of nothing.
  const href = frameAddress(sibling(address, FILES.iframe), attributes);
  const link =
    href.length > LONGEST_QUERY ? escaped(name) : tag('a', [['href', href]], escaped(name));
  const script = tag('script', Object.entries({ type: 'module', src: address }));
  return `${script}\n${tag('board-game', attributes, `\n  ${link}\n`)}`;
}

/** `script` is the text of `boardlore.all.js`, which its build makes safe inside a page. */
export function pageOf(design: Design, name: string, script: string): string {
  const attributes = attributesOf(design).set('fill', '');
  return `<!doctype html>
<html lang="${escaped(design.lang || 'en')}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(name)}</title>
<body style="margin: 0">
<main>${tag('board-game', attributes, escaped(name))}</main>
<script>${script}</script>
</body>
</html>
`;
}
