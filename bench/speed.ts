// `npm run bench`: `boardlore bench`, with what needs the compiler or a browser.
import { sample } from '../web/benchmark/timing.js';
import { WORKLOADS } from '../web/benchmark/workloads.js';
import { benchCommand } from '../web/command/bench.js';
import { runProgram } from '../web/command/cli.js';
import { Engine } from '../web/engine/engine.js';
import { profileOf } from '../web/engine/search/profiles.js';
import { type Comparison, pairing } from './speed/comparisons.js';

let scalarBinary: Promise<Uint8Array> | undefined;

const comparisons: Record<string, Comparison> = {
  async scalar(setting) {
    // The compiler and the browser's driver take seconds to load, so they load only when needed.
    const { compileWasm } = await import('../scripts/compile-wasm.js');
    const scalar = await Engine.start(
      {},
      {
        binary: new Uint8Array(await (scalarBinary ??= compileWasm('assembly/index.ts', 'scalar'))),
        profileOf,
      },
    );
    setting.defer(() => scalar.dispose());
    return Object.values(WORKLOADS).map((workload) =>
      pairing(setting, workload, () => sample(() => workload.run(scalar, setting.course))),
    );
  },

  async node(setting) {
    const { openInChromium } = await import('./speed/browser.js');
    const chromium = await openInChromium(setting.id, setting.knownCounts);
    setting.defer(() => chromium.close());
    return Object.values(WORKLOADS).map((workload) => {
      const { work, unit, ours, theirs } = pairing(setting, workload, () => chromium.run(workload));
      return { work: `${work}, in Chromium`, unit, ours: theirs, theirs: ours };
    });
  },
};

await runProgram(
  benchCommand({
    comparisons,
    measurePage: async () => (await import('./speed/page.js')).measurePage(),
  }),
);
