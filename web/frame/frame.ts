// The script of `dist/frame.html`, which shows one board with the attributes that its address gives.
import type { BoardGame } from 'boardlore';
import { readAddress } from './query.js';

const MOST_NAMED = 3;
const LONGEST_NAME = 30;
/** A server limits the length of a query. */
const LONGEST_VALUE = 2000;

function note(text: string): HTMLElement {
  const paragraph = document.createElement('p');
  paragraph.textContent = text;
  paragraph.setAttribute('role', 'alert');
  return paragraph;
}

function showBoard(main: HTMLElement): void {
  const board = document.createElement('board-game');
  const { observedAttributes } = board.constructor as typeof BoardGame;
  const propertyOf = (name: string): keyof BoardGame =>
    name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()) as keyof BoardGame;
  const { attributes, colours, refused } = readAddress(new URL(location.href), {
    attributes: observedAttributes,
    flags: observedAttributes.filter((name) => typeof board[propertyOf(name)] === 'boolean'),
    isColour: (value) => CSS.supports('color', value) && !/(var|env|attr|if|url)\(|\\/i.test(value),
  });
  for (const [name, value] of attributes) board.setAttribute(name, value);
  for (const [name, value] of colours) board.style.setProperty(name, value);
  board.fill = true;
  /** A link takes the place of the fragment, so whatever stood there moves to the query. */
  const aimLinks = (): void => {
    const pairs = [
      ...attributes,
      ...[...colours].map(([name, value]) => [name.replace('--boardlore-', ''), value]),
    ];
    const query = new URLSearchParams(
      pairs.filter(([, value = '']) => value.length <= LONGEST_VALUE),
    );
    const game = board.record?.game;
    const isNamed = !game || ['game', 'ruleset', 'src'].some((name) => query.has(name));
    if (!isNamed && typeof game === 'string') query.set('game', game);
    else if (!isNamed) query.set('ruleset', JSON.stringify(game));
    board.shareUrl = attributes.get('share-url') ?? `${location.pathname}?${query}`;
  };
  aimLinks();
  void board.ready.then(aimLinks);
  Object.assign(board.style, { flex: '1 1 0', blockSize: 'auto', minBlockSize: '0' });
  board.addEventListener('gamechange', ({ detail }) => {
    if (detail.isNew) document.title = board.currentGame?.ruleset.name ?? document.title;
  });
  const names = refused.slice(0, MOST_NAMED).map((name) => `“${name.slice(0, LONGEST_NAME)}”`);
  const notes = names.length ? [note(`Not understood in the address: ${names.join(', ')}.`)] : [];
  main.replaceChildren(...notes, board);
}

function start(main: HTMLElement): void {
  // Through the CSSOM, since the host's Content-Security-Policy may forbid the page's style sheet.
  Object.assign(main.style, {
    position: 'fixed',
    inset: '0',
    display: 'flex',
    flexDirection: 'column',
    overflow: 'hidden',
  });
  const script = document.createElement('script');
  // A sandboxed frame or a file on disk has no origin, and could load a module only with CORS.
  if (origin === 'null' || location.protocol === 'file:') script.src = 'boardlore.all.js';
  else Object.assign(script, { type: 'module', src: 'boardlore.js' });
  script.addEventListener('load', () => showBoard(main));
  script.addEventListener('error', () =>
    main.replaceChildren(note(`The board could not load ${script.src}.`)),
  );
  document.head.append(script);
  // A link from a friend is the board's own affair.
  addEventListener('hashchange', ({ oldURL, newURL }) => {
    if (!`${oldURL}${newURL}`.includes('#boardlore=')) location.reload();
  });
}

start(document.querySelector('main') ?? document.body);
