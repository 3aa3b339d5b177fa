// Opens a page in Firefox, which Playwright cannot drive as distributions ship it.
import { spawn } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const PATIENCE_MS = 180_000;
/** The page may print, and the browser can look up no other machine. */
const PREFERENCES = {
  'browser.dom.window.dump.enabled': true,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
};

/** The first line that the page prints with `dump` and that starts with `prefix`. */
export async function runInFirefox(
  program: string,
  profile: string,
  url: string,
  prefix: string,
): Promise<string> {
  mkdirSync(profile);
  writeFileSync(
    `${profile}/user.js`,
    Object.entries(PREFERENCES)
      .map(([name, value]) => `user_pref("${name}", ${value});\n`)
      .join(''),
  );
  const firefox = spawn(program, ['--headless', '--no-remote', '--profile', profile, url], {
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: PATIENCE_MS,
  });
  try {
    for await (const line of createInterface({ input: firefox.stdout }))
      if (line.startsWith(prefix)) return line;
    throw new Error('The page in Firefox did not finish.');
  } finally {
    firefox.kill();
  }
}
