// Opens a page in WebKit, Safari's engine, through the WebDriver that distributions ship.
import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { serve } from './serve.js';

const PATIENCE_MS = 180_000;
const POLL_MS = 250;

/** The page's title, once it starts with `prefix`, and WebKit's version. */
export async function runInWebKit(
  driver: string,
  url: string,
  prefix: string,
): Promise<{ title: string; version: string }> {
  const origin = await freeOrigin();
  // In a group of its own, so that the display and the browser end with it.
  const { pid } = spawn(
    'xvfb-run',
    ['--auto-servernum', driver, `--port=${new URL(origin).port}`],
    {
      stdio: 'ignore',
      detached: true,
    },
  );
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const call = async <T>(path: string, body?: object): Promise<T> => {
    const request = body ? { method: 'POST', body: JSON.stringify(body) } : {};
    const response = await fetch(origin + path, { ...request, signal });
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${JSON.stringify(value)}`);
    return value;
  };
  try {
    while (!(await call('/status').catch(() => false))) await sleep(POLL_MS, null, { signal });
    const { sessionId, capabilities } = await call<{
      sessionId: string;
      capabilities: { browserVersion: string };
    }>('/session', { capabilities: {} });
    await call(`/session/${sessionId}/url`, { url });
    for (;;) {
      const title = await call<string>(`/session/${sessionId}/title`);
      if (title.startsWith(prefix)) return { title, version: capabilities.browserVersion };
      await sleep(POLL_MS);
    }
  } catch (cause) {
    throw new Error('The page in WebKit did not finish.', { cause });
  } finally {
    if (pid) process.kill(-pid);
  }
}

async function freeOrigin(): Promise<string> {
  const server = await serve('.');
  server.close();
  return server.origin;
}
