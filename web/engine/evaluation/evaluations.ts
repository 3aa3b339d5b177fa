// Which evaluation a game is searched with: its network where one is shipped and loads, else the hand-written one.
import shipped from '#networks';
import { messageOf } from '../../games/errors.js';
import { fromBase64 } from '../wasm/binary.js';
import { onDemand } from '../../support/download.js';
import { encodeRules } from '../rules/encode.js';
import type { Game } from '../rules/game.js';
import { parseNetwork } from './network-file.js';

/** Each file of `networks/` is built into a module of its own, fetched when its game is first searched. */
export const NETWORKS = new Map(
  Object.entries(shipped).map(([id, load]) => [id, onDemand(id, load)]),
);

const loaded = new Map<string, Promise<Int32Array | undefined>>();

/** The game's rule words with its network, or `undefined` to go on without. The call after a failure tries again. */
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
      .catch((error: unknown) => {
        loaded.delete(key);
        console.warn(`Boardlore plays ${ruleset.name} without its network: ${messageOf(error)}`);
        return undefined;
      });
  loaded.set(key, rules);
  return rules;
}
