// The names of what the suite measures, for the page, the command and the docs.

export const GAMES = ['xonin-shatar', 'sahmatloudi'];

/** In the order in which they run. The first one runs in a cold worker. */
export const WORKS = {
  search: {
    name: 'Search',
    unit: 'nodes',
    about:
      'Alpha-beta search with the network, to a fixed depth in eight positions. It is the engine as it plays, and stresses everything below at once.',
  },
  'search-terms': {
    name: 'Search, no network',
    unit: 'nodes',
    about:
      'The same with the hand-written evaluation alone. It stresses recursion, branches that are hard to predict, and a hash table.',
  },
  solve: {
    name: 'Small solve',
    unit: 'nodes',
    about:
      'Proves three known forced wins. It stresses narrow, deep lines of captures and threats.',
  },
  network: {
    name: 'Network evaluation',
    unit: 'positions',
    about:
      'Scores every position a few turns ahead with the incrementally updated network. It stresses 16-bit sums and dot products.',
  },
  playouts: {
    name: 'Random play',
    unit: 'turns',
    about:
      'Plays seeded random games to their end. It stresses 64-bit arithmetic, counting bits and picking one.',
  },
  perft: {
    name: 'Perft',
    unit: 'positions',
    about:
      'Plays every sequence of a few turns from the start. It stresses move generation and the copying of positions.',
  },
  'perft-bulk': {
    name: 'Perft, bulk counting',
    unit: 'positions',
    about: 'The same, but the last turn’s moves are only counted. It stresses bitboard arithmetic.',
  },
} as const;

export type WorkId = keyof typeof WORKS;

/** These two are read off one race of whole engines, with more and more threads. */
export const THREAD_WORKS: Readonly<Record<string, string>> = {
  'parallel-search': 'Node rate',
  'time-to-depth': 'Time to depth',
};

export const VARIANTS = {
  simd: 'WASM with SIMD',
  scalar: 'WASM without SIMD',
  typescript: 'TypeScript',
};
export type Variant = keyof typeof VARIANTS;

/** Costs other than throughput. */
export const COSTS = {
  bytes: { name: 'Code to load', unit: 'kB' },
  gzipped: { name: 'The same, gzipped', unit: 'kB' },
  compile: { name: 'Compiling, before any lazy or optimising tier', unit: 'ms' },
  instantiate: { name: 'Instantiating', unit: 'ms' },
  start: { name: 'From no worker to a ready one', unit: 'ms' },
  first: { name: 'The first search', unit: 'ms' },
  warm: { name: 'A warm one, the median', unit: 'ms' },
  worst: { name: 'A warm one, the slowest sample', unit: 'ms' },
  call: { name: 'A call into WASM', unit: 'ns' },
  roundTrip: { name: 'A Comlink round trip', unit: 'µs' },
  firstMove: { name: 'From a new engine to its first move', unit: 'ms' },
  stop: { name: 'Stopping a search, the slowest of five', unit: 'ms' },
  retrograde: { name: 'Solving all of Six Men’s Morris, once', unit: 'ms' },
  memory: { name: 'WASM memory that an engine reserves', unit: 'MB' },
} as const;

export type CostId = keyof typeof COSTS;
