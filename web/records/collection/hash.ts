/** Two 32-bit hashes of a text. They tell honest texts apart, and are no defence against forgery. */
export function hashText(text: string): [number, number] {
  let [first, second] = [0x811c9dc5, text.length];
  for (let at = 0; at < text.length; at++) {
    first = Math.imul(first ^ text.charCodeAt(at), 0x01000193);
    second = Math.imul(second ^ (first >>> 15), 0x85ebca6b);
  }
  return [first >>> 0, second >>> 0];
}
