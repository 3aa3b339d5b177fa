// Which evaluation a game is searched with: its network where one is shipped and loads, else the hand-written one.
import { messageOf } from '../games/errors.js';
import { fromBase64 } from './binary.js';
import { encodeRules } from './encode.js';
import type { Game } from './game.js';
import { parseNetwork } from './network-file.js';

type Loader = () => Promise<{ default: string }>;

/** Each is its own chunk, fetched when its game is first searched. */
export const NETWORKS = new Map<string, Loader>([
  ['sahmatloudi', () => import('./networks/sahmatloudi.js')],
  ['xonin-shatar', () => import('./networks/xonin-shatar.js')],
  ['nine-mens-morris', () => import('./networks/nine-mens-morris.js')],
  ['copenhagen', () => import('./networks/copenhagen.js')],
]);

const loaded = new Map<string, Promise<Int32Array | undefined>>();

/** The game's rule words with its network, or `undefined` to go on without. */
export function rulesWithNetwork({
  info,
  ruleset,
  drawRules,
}: Game): Promise<Int32Array | undefined> | undefined {
  const load = NETWORKS.get(info?.id ?? '');
  if (!load) return undefined;
  const key = `${info?.id} ${drawRules}`;
  const rules =
    loaded.get(key) ??
    load()
      .then((module) =>
        encodeRules(ruleset, drawRules, parseNetwork(ruleset, fromBase64(module.default))),
      )
      .catch(
        (error: unknown) =>
          void console.warn(
            `Boardlore plays ${ruleset.name} without its network: ${messageOf(error)}`,
          ),
      );
  loaded.set(key, rules);
  return rules;
}
