// Plays `scripts/consumer/browsers.html` to its end in the engines that the tests don't use.
import { onPath } from './chromium.js';
import { runInFirefox } from './firefox.js';
import { runInWebKit } from './webkit.js';

/** `profile` is a folder that doesn't exist yet. */
export async function playInOtherBrowsers(url: string, profile: string): Promise<void> {
  const firefox = onPath('firefox-esr') ?? onPath('firefox');
  report('Firefox', firefox && (await runInFirefox(firefox, profile, url, 'ended')));
  const webKit = onPath('xvfb-run') && onPath('WebKitWebDriver');
  report('WebKit', webKit && (await runInWebKit(webKit, url, 'ended')).title);
}

function report(browser: string, outcome: string | undefined): void {
  if (outcome?.startsWith('ended badly')) throw new Error(`${browser}: ${outcome}`);
  console.log(`  ${browser}: ${outcome ?? 'SKIPPED, as it is not on PATH'}`);
}
