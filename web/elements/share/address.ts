// The address that a board's links lead to, and in which they arrive.

export const LINK_START = '#boardlore=';

/** A `srcdoc` frame has no address of its own, and uses that of the page around it. */
export function addressHolder(): Window {
  let holder: Window = window;
  try {
    while (
      holder.location.protocol === 'about:' &&
      holder.parent !== holder &&
      holder.parent.location.href
    )
      holder = holder.parent;
  } catch {
    // The frame is sandboxed.
  }
  return holder;
}

/** A page's query may hold its visitor's secrets, so by default a link takes none of it. */
export function linkTarget(shareUrl: string | undefined): string {
  const { location, document: page } = addressHolder();
  const own = new URL(location.protocol === 'about:' ? page.baseURI : location.href);
  if (shareUrl) return new URL(shareUrl, own).href;
  own.search = own.hash = own.username = own.password = '';
  const canonical = page.querySelector<HTMLLinkElement>('link[rel~="canonical" i][href]')?.href;
  return canonical && /^https?:/.test(canonical) ? canonical : own.href;
}
