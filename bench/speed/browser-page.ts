// Runs the suite in a browser, and posts the outcome; see `browser.ts`.
import { browserPlace } from '../../web/app/benchmark/place.js';
import { runSuite } from '../../web/benchmark/suite.js';

const { cores, ...size } = JSON.parse(new URLSearchParams(location.search).get('size') ?? '');
const outcome = await runSuite({ ...size, place: { ...browserPlace(), cores } }).then(
  (result) => ({ result }),
  (error: unknown) => ({ error: String(error) }),
);
await fetch('outcome', { method: 'POST', body: JSON.stringify(outcome) });
// How each browser's driver learns that the page is done.
document.title = 'ended';
(globalThis as { dump?(text: string): void }).dump?.('ended\n');
