import type { Board } from '../extension.js';

/**
 * On a phone a button may lie far below the board that it changes. After the next update, this
 * scrolls to the board unless it is in view, along with the parts that `selectors` name.
 */
export async function revealBoard({ host }: Board, ...selectors: string[]): Promise<void> {
  await host.updateComplete;
  const parts = ['.stage', ...selectors].map((name) => host.shadowRoot?.querySelector(name));
  const isOutOfView = (part: Element | null | undefined): boolean => {
    const { top = 0, bottom = 0 } = part?.getBoundingClientRect() ?? {};
    return top < -1 || bottom > innerHeight;
  };
  if (!parts.some(isOutOfView)) return;
  // A board that sticks to the top has to be back in its own place first.
  host.scrollIntoView();
  parts[0]?.scrollIntoView({ block: 'start' });
}
