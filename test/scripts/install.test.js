import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { subset } from 'semver';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/commands.js';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

test('each Node that the package admits is admitted by all that it installs', () => {
  const { node } = readJson('package.json').engines;
  const stricter = Object.entries(readJson('package-lock.json').packages).filter(
    ([, { engines, optional }]) => !optional && engines?.node && !subset(node, engines.node),
  );
  expect(stricter.map(([path, { engines }]) => `${path} needs ${engines.node}`)).toEqual([]);
});

/** A checkout that locks one package, a stand-in for tsx, and whose build only says that it ran. */
function smallCheckout() {
  const root = scratchFolder();
  const write = (path, text) => {
    mkdirSync(join(root, path, '..'), { recursive: true });
    writeFileSync(join(root, path), typeof text === 'string' ? text : JSON.stringify(text));
  };
  const devDependencies = { tsx: 'file:../tsx' };
  write('tsx/package.json', {
    name: 'tsx',
    version: '1.0.0',
    exports: { './esm/api': './api.mjs' },
  });
  write('tsx/api.mjs', 'export const register = () => {};');
  write('checkout/package.json', { name: 'checkout', type: 'module', devDependencies });
  write('checkout/package-lock.json', {
    lockfileVersion: 3,
    packages: {
      '': { devDependencies },
      '../tsx': { version: '1.0.0', dev: true },
      'node_modules/tsx': { resolved: '../tsx', link: true },
    },
  });
  write('checkout/scripts/build.js', 'export const build = () => console.log("built");');
  cpSync('scripts/setup.js', join(root, 'checkout/scripts/setup.js'));
  const setUp = (env) =>
    spawnSync(process.execPath, ['scripts/setup.js'], {
      cwd: join(root, 'checkout'),
      env: { ...process.env, npm_config_offline: 'true', ...env },
      encoding: 'utf8',
    });
  return { root, write, setUp };
}

test('the set-up installs into the checkout, whatever flags its caller was given', () => {
  const { root, setUp } = smallCheckout();
  const { status, stdout, stderr } = setUp({
    npm_config_global: 'true',
    npm_config_prefix: join(root, 'global'),
    npm_config_omit: 'dev',
    npm_config_dry_run: 'true',
  });
  expect([status, stdout], stderr).toEqual([0, 'built\n']);
  expect(readdirSync(root)).not.toContain('global');
});

test('the set-up leaves a node_modules that is a link as it is, and builds with it', () => {
  const { root, write, setUp } = smallCheckout();
  cpSync(join(root, 'tsx'), join(root, 'common/tsx'), { recursive: true });
  write('common/other/package.json', { name: 'other', version: '1.0.0' });
  symlinkSync(join(root, 'common'), join(root, 'checkout/node_modules'), 'junction');
  const { stdout, stderr } = setUp();
  expect([stdout, stderr]).toEqual(['built\n', expect.stringContaining('is a link')]);
  expect(readdirSync(join(root, 'common'))).toEqual(['other', 'tsx']);
  expect(readdirSync(join(root, 'checkout/node_modules'))).toEqual(['other', 'tsx']);
});
