import { type CSSResult, adoptStyles } from 'lit';

/** A style sheet belongs to the document that made it, so a board that has moved to another needs new ones. */
export function applyStyles(root: ShadowRoot, styles: CSSResult[]): void {
  const view = root.ownerDocument.defaultView;
  if (view === window || !('adoptedStyleSheets' in root)) return adoptStyles(root, styles);
  if (!view) return;
  // Newer browsers only.
  root.adoptedStyleSheets = styles.map(({ cssText }) => {
    const sheet = new view.CSSStyleSheet();
    // Newer browsers only.
    sheet.replaceSync(cssText);
    return sheet;
  });
}
