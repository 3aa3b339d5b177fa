// From the frame's address to a board's attributes. Anyone can write an address, so only known
// names pass, and every value stays the text of one attribute.

/** Each sets the CSS property `--boardlore-NAME`. */
export const COLOURS = [
  'background',
  'text',
  'accent',
  'board',
  'line',
  'light-piece',
  'dark-piece',
  'king',
];
/** What content systems and social sites add to any address. */
const TRACKING = /^(utm_|_)|clid$|^(v|ref|wmode)$/;

export interface FrameRequest {
  readonly attributes: ReadonlyMap<string, string>;
  readonly colours: ReadonlyMap<string, string>;
  /** The names that were left out: unknown ones, and those with a value that they cannot take. */
  readonly refused: readonly string[];
}

export interface FrameRules {
  readonly attributes: readonly string[];
  /** The attributes that are only on or off. */
  readonly flags: readonly string[];
  isColour(value: string): boolean;
}

/** A server limits the query's length but never sees the fragment, so a long value can stand there. */
export function readAddress({ search, hash }: URL, rules: FrameRules): FrameRequest {
  const attributes = new Map<string, string>();
  const colours = new Map<string, string>();
  const refused: string[] = [];
  const fragment = /^#(?!boardlore=)[\w-]+=/.test(hash) ? hash.slice(1) : '';
  for (const [given, text] of new URLSearchParams(`${search}&${fragment}`)) {
    // An address that was escaped twice for HTML has `&amp;` between its parts.
    const name = given.replace(/^amp;/, '').toLowerCase();
    const value = text.trim();
    if (COLOURS.includes(name)) {
      const colour = /^([\da-f]{3}){1,2}$/i.test(value) ? `#${value}` : value;
      if (rules.isColour(colour)) colours.set(`--boardlore-${name}`, colour);
      else refused.push(name);
    } else if (name !== 'lang' && !rules.attributes.includes(name)) {
      if (!TRACKING.test(name)) refused.push(name);
    } else if (name === 'share-url' && !/^https?:\/\//i.test(value)) {
      refused.push(name);
    } else if (!(rules.flags.includes(name) ? /^(false|0|no|off)$/i : /^false$/).test(value)) {
      // In a query, the plus of `5+3` stands for a space.
      attributes.set(
        name,
        name === 'clock' ? value.replace(' ', '+') : value.replace(/^true$/, ''),
      );
    }
  }
  return { attributes, colours, refused };
}
