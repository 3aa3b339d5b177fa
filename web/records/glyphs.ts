// Annotation marks such as `!` and `±`. A record keeps them as PGN's numeric annotation glyphs (NAGs).

export const MAX_NAG = 255;

/** The marks that judge a move, from best to worst. A move has one of them at most. */
export const MOVE_NAGS = {
  brilliant: 3,
  good: 1,
  interesting: 5,
  inaccuracy: 6,
  mistake: 2,
  blunder: 4,
} as const;

/** Each mark's spellings. The first is the one that is shown. */
const SPELLINGS = new Map<number, readonly string[]>([
  [1, ['!']],
  [2, ['?']],
  [3, ['!!']],
  [4, ['??']],
  [5, ['!?']],
  [6, ['?!']],
  [7, ['□']],
  [10, ['=']],
  [13, ['∞']],
  [14, ['⩲', '+=', '+/=']],
  [15, ['⩱', '=+', '=/+']],
  [16, ['±', '+/-']],
  [17, ['∓', '-/+']],
  [18, ['+−', '+-']],
  [19, ['−+', '-+']],
]);

/** A mark as it is typed, also in its full-width and one-character forms. */
export const GLYPH =
  /[!?！？‼⁇⁈⁉]{1,9}|\$\d{1,3}(?!\d)|[□∞⩲⩱±∓]|(?:\+\/?[-−=]|[-−=]\/?\+|=)(?=[\s)]|$)/y;

/** `written` matches `GLYPH`. `!!!` counts as `!!`. */
export function nagOf(written: string): number | undefined {
  if (written.startsWith('$')) {
    const nag = Number(written.slice(1));
    return nag > 0 && nag <= MAX_NAG ? nag : undefined;
  }
  const plain = written.normalize('NFKC').replace(/^([!?]{2}).+/, '$1');
  return [...SPELLINGS].find(([, spellings]) => spellings.includes(plain))?.[0];
}

export function judgesMove(nag: number): boolean {
  return Object.values<number>(MOVE_NAGS).includes(nag);
}

function spell(nags: readonly number[], glyphOf: (nag: number) => string | undefined): string {
  const spelled = nags.map((nag) => glyphOf(nag) ?? `$${nag}`);
  return spelled.map((glyph, at) => (!at && /^[!?]/.test(glyph) ? glyph : ` ${glyph}`)).join('');
}

/** What follows the move on screen, such as `!? ±`. */
export function glyphsOf(nags: readonly number[] = []): string {
  return spell(nags, (nag) => SPELLINGS.get(nag)?.[0]);
}

/** What follows the move in a file, such as `!? $16`. Any PGN reader takes these. */
export function writeNags(nags: readonly number[] = []): string {
  return spell(nags, (nag) => (nag === nags[0] && judgesMove(nag) ? glyphsOf([nag]) : undefined));
}

/** Sets one of `MOVE_NAGS` in the place of any other, or takes it off if it is set. */
export function toggleNag(nags: readonly number[] = [], nag: number): number[] {
  const others = nags.filter((each) => !judgesMove(each));
  return nags.includes(nag) ? others : [nag, ...others];
}
