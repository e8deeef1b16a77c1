import { type ReactElement, useEffect, useState } from 'react';
import { Button } from './Button';
import { Notice } from './Notice';

async function watchForUpdates(offer: () => void): Promise<void> {
  const registration = await navigator.serviceWorker.register('sw.js');
  // With no worker active, the one that waits is the first install and not an update.
  const check = (): unknown => registration.waiting && registration.active && offer();
  const follow = (): void => registration.installing?.addEventListener('statechange', check);
  registration.addEventListener('updatefound', follow);
  follow();
  check();
}

async function update(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  // Nothing is waiting if another tab has already let the new version in.
  if (!waiting) return location.reload();
  navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
  waiting.postMessage({ type: 'SKIP_WAITING' });
}

/** Installs the service worker, and offers each new version. Only a tap in this tab ever reloads it. */
export function UpdateOffer(): ReactElement | null {
  const [isOffered, setIsOffered] = useState(false);
  useEffect(() => {
    // Plain http has no service workers, and a browser may refuse one. The app runs all the same.
    if (import.meta.env.PROD) watchForUpdates(() => setIsOffered(true)).catch(() => undefined);
  }, []);
  if (!isOffered) return null;
  const actions = (
    <>
      <Button look="primary" onClick={update}>
        Update now
      </Button>
      <Button onClick={() => setIsOffered(false)}>Later</Button>
    </>
  );
  return (
    <aside aria-label="Update" className="p-2">
      <Notice actions={actions}>
        A new version of Nightcap is ready. Updating takes a moment, and loses nothing.
      </Notice>
    </aside>
  );
}
