// The page's side of the service worker: it offers a new version, and asks for files to be kept.
import { html, render } from 'lit';
import { registerSW } from 'virtual:pwa-register';
import { phrase } from './phrase.js';

export function offerUpdates(): void {
  const toast = Object.assign(document.createElement('div'), { className: 'toast update' });
  toast.setAttribute('role', 'status');
  let isAccepted = false;
  const accept = async (): Promise<void> => {
    isAccepted = true;
    // Another tab may have put the new version in charge already.
    if ((await navigator.serviceWorker.getRegistration())?.waiting) await activate();
    else location.reload();
  };
  const offer = (): void => {
    render(
      html`${phrase('newVersion')}
        <button type="button" class="primary" @click=${accept}>${phrase('update')}</button>
        <button type="button" @click=${() => toast.remove()}>${phrase('later')}</button>`,
      toast,
    );
    document.body.append(toast);
  };
  const activate = registerSW({
    onNeedRefresh: offer,
    // Only the tab that asked is reloaded. The others are asked again, since their files are gone.
    onNeedReload: () => (isAccepted ? location.reload() : offer()),
  });
}

const kept = new Set<string>();

/** Keeps the large files that a first visit leaves out: a game's by its id, or those of `embed`. */
export function keepOffline(group: string | undefined): void {
  if (!group || kept.has(group)) return;
  kept.add(group);
  // Only a secure page has service workers.
  void navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage({ keep: group }));
}
