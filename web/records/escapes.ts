// Backslash escapes, which keep names and comments from breaking the text around them.

/** Control characters, lone surrogates, and whatever a reader would take for a line end. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\ufeff]/gu;

export function escapeText(text: string, delimiters: string, keepsLines: boolean): string {
  const marked = Array.from(text, (char) =>
    char === '\\' || delimiters.includes(char) ? `\\${char}` : char,
  ).join('');
  return marked.replace(UNPRINTABLE, (char) =>
    char === '\n' && keepsLines ? char : `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** A backslash before anything else stays, as in a Windows path from another program. */
export function unescapeText(text: string): string {
  return text.replace(/\\(?:u([\da-f]{4})|([\\"{}[\]|]))/g, (_, code?: string, char = '') =>
    code ? String.fromCharCode(parseInt(code, 16)) : String(char),
  );
}
