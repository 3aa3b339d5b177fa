// Made by `scripts/build-engine.ts`, and found through "imports" in package.json.

declare module '#wasm' {
  const byteText: string;
  export default byteText;
}

declare module '#worker-source' {
  const source: string;
  export default source;
}

declare module '#survey-source' {
  const source: string;
  export default source;
}

declare module '#collection-source' {
  const source: string;
  export default source;
}

declare module '#networks' {
  /** By game, the import of its network's file in base 64. */
  const networks: Record<string, () => Promise<{ default: string }>>;
  export default networks;
}

declare module '#level-networks' {
  /** The games whose levels below 10 play with a network, by `search/profiles.ts`. */
  const ids: readonly string[];
  export default ids;
}

declare module '#endgames-wasm' {
  const text: string;
  export default text;
}

declare module '#solver-wasm' {
  const text: string;
  export default text;
}

declare module '#solver-source' {
  const source: string;
  export default source;
}

declare module '#patterns' {
  /** As "#networks", for the pattern networks. */
  const patterns: Record<string, () => Promise<{ default: string }>>;
  export default patterns;
}

declare module '#books' {
  /** By game, the import of its book's text. */
  const books: Record<string, () => Promise<{ default: string }>>;
  export default books;
}

declare module '#scalar-wasm' {
  const text: string;
  export default text;
}

declare module '#wasm-bench-source' {
  const text: string;
  export default text;
}

declare module '#typescript-bench-source' {
  const text: string;
  export default text;
}
