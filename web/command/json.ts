import { messageOf } from '../games/errors.js';

/** Names the line of a fault, where Node 20 gives only its offset. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = messageOf(error).replace(
      / in JSON at position (\d+).*/,
      (_, offset: string) => ` on line ${text.slice(0, Number(offset)).split('\n').length}.`,
    );
    throw new SyntaxError(message, { cause: error });
  }
}
