// Keeps the site for offline use. A new version waits until the visitor accepts it, or until every
// tab of the old one has closed.
import { clientsClaim } from 'workbox-core';
import {
  PrecacheController,
  type PrecacheEntry,
  addPlugins,
  precacheAndRoute,
} from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { ISOLATION_HEADERS } from './isolation.js';
import { groupOf } from './offline-files.js';

/** The DOM's types, which the site is checked with, lack a service worker's. */
type WorkerEvent = Parameters<CacheFirst['handle']>[0] & MessageEvent<Order> & ExtendableEvent;
interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}
interface Order {
  readonly type?: 'SKIP_WAITING';
  readonly keep?: string;
}
declare const self: {
  readonly __WB_MANIFEST: PrecacheEntry[];
  addEventListener(type: 'activate' | 'message', listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
};

const files = self.__WB_MANIFEST;
const laterFiles = files.filter(({ url }) => groupOf(url));

addPlugins([
  {
    async handlerWillRespond({ request, response }) {
      // An isolated page could not show a frame or a picture from another host.
      const { pathname } = new URL(request.url);
      if (request.mode !== 'navigate' || /\/(embed|frame)(\.html)?$/.test(pathname))
        return response;
      const isolated = new Response(response.body, response);
      for (const [name, value] of Object.entries(ISOLATION_HEADERS))
        isolated.headers.set(name, value);
      return isolated;
    },
  },
]);
precacheAndRoute(
  files.filter(({ url }) => !groupOf(url)),
  { ignoreURLParametersMatching: [/./] },
);

// The later files are kept when first fetched. This list only knows their revisions, and drops old ones.
const cacheName = `boardlore-later-${new URL('./', location.href).pathname}`;
const revisions = new PrecacheController({ cacheName });
revisions.addToCacheList(laterFiles);
const keyOf = (url: string): string | undefined =>
  revisions.getCacheKeyForURL(url.split('?')[0] ?? '');
const whenUsed = new CacheFirst({
  cacheName,
  plugins: [{ cacheKeyWillBeUsed: async ({ request }) => keyOf(request.url) ?? request }],
});
registerRoute(({ url }) => keyOf(url.href) !== undefined, whenUsed);
self.addEventListener('activate', (event) => void revisions.activate(event));

self.addEventListener('message', (event) => {
  const { type, keep } = event.data;
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  const wanted = laterFiles.filter(({ url }) => groupOf(url) === keep);
  event.waitUntil(
    Promise.allSettled(wanted.map(({ url }) => whenUsed.handle({ event, request: url }))),
  );
});

// The first visit's page, too, may go offline before it has asked for all that it needs.
clientsClaim();
