import { type Plugin, type Rolldown, build } from 'vite';
import { TARGET } from './browsers.js';
import { type Inputs, noteModules } from './incremental.js';

export type BundleOptions = Omit<Rolldown.RolldownOptions, 'plugins'> & {
  name?: string;
  inputs?: Inputs;
  inlineEnums?: boolean;
  plugins?: Plugin[];
};

/** Bundles `entry` into one minified script, which leaves its exports in the variable `name`. */
export async function bundleScript(
  entry: string,
  {
    name = 'bundle',
    plugins = [],
    inputs = new Set(),
    inlineEnums,
    ...options
  }: BundleOptions = {},
): Promise<string> {
  inputs.add('scripts/bundle.ts');
  const result = await build({
    configFile: false,
    logLevel: 'error',
    // Without Vite's own pass, the bundler sees the enums. It also loses static private fields.
    ...(inlineEnums && { oxc: false }),
    plugins: [...plugins, noteModules(inputs)],
    build: {
      write: false,
      minify: true,
      target: TARGET,
      lib: { entry, formats: ['iife'], name },
      // A JIT can treat a top-level `const` as a constant, but not a `var`.
      rolldownOptions: { ...options, output: { topLevelVar: false, ...options.output } },
    },
  });
  const [bundle] = [result].flat();
  if (!bundle || !('output' in bundle)) throw new Error(`Vite made no bundle of ${entry}.`);
  return bundle.output[0].code;
}
