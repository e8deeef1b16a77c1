import { registerSW } from 'virtual:pwa-register';
import { type ReactElement, useEffect, useState } from 'react';
import { Button } from './Button';
import { Notice } from './Notice';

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
    const offer = (): void => setIsOffered(true);
    registerSW({ onNeedRefresh: offer, onNeedReload: offer });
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
    <aside aria-label="Update" className="shrink-0 p-2">
      <Notice actions={actions}>
        A new version of Nightcap is ready. Updating takes a moment, and loses nothing.
      </Notice>
    </aside>
  );
}
