// Finds a Chromium for the tests and benchmarks, or installs one.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright';

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
const UNWANTED_FEATURES = [
  // Each window would start a process for its address bar, which doubles the cost of a short test.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // Each window would also start a renderer to keep in reserve.
  'SpareRendererForSitePerProcess',
  // This list replaces Playwright's, so it repeats those that disturb a driven page.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'HttpsUpgrades',
  'MediaRouter',
  'OptimizationHints',
  'PaintHolding',
];

export function onPath(name: string): string | undefined {
  return (process.env['PATH'] ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);
}

function installed(): string | undefined {
  return [
    ...NAMES.flatMap((name) => onPath(name) ?? []),
    MAC_CHROME,
    chromium.executablePath(),
  ].find(existsSync);
}

function succeeds(command: string): boolean {
  return spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] }).status === 0;
}

export function findChromium(): string {
  const chosen = process.env['CHROME_PATH'];
  if (chosen && !existsSync(chosen))
    throw new Error(`CHROME_PATH is "${chosen}", which does not exist.`);
  if (chosen) return chosen;
  if (!installed() && onPath('apt-get')) {
    const aptGet = `${process.getuid?.() === 0 ? '' : 'sudo -n '}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
    succeeds(
      `${aptGet} update && ${aptGet} install -y --no-install-recommends chromium fonts-dejavu-core`,
    );
  }
  if (!installed()) succeeds('npx playwright install chromium');
  const found = installed();
  if (!found)
    throw new Error(
      'No Chromium was found, and none could be installed. Install Chromium or Chrome, and put it on PATH or name it in CHROME_PATH.',
    );
  return found;
}

/** The browser can reach this machine only. */
export function launchChromium(): Promise<Browser> {
  const args = [
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1',
    '--no-proxy-server',
    `--disable-features=${UNWANTED_FEATURES.join()}`,
  ];
  // Visitors' browsers keep pages for Back, so the tests' browser must too.
  const ignoreDefaultArgs = ['--disable-back-forward-cache'];
  return chromium.launch({ executablePath: findChromium(), args, ignoreDefaultArgs });
}
