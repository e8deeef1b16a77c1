import { lazy, type ReactElement, Suspense, useEffect } from 'react';
import { KeyCatcher } from '../../ui/early-keys';
import { useSession } from '../app/contexts';
import { closePanel, useScreen } from '../app/screen';

const OpenPanel = lazy(async () => ({ default: (await import('./OpenPanel')).OpenPanel }));

export function Panels(): ReactElement {
  const open = useScreen((screen) => screen.open);
  const wantedRoll = useSession(({ campaign: { pending } }) =>
    pending?.wait.for === 'roll' ? pending.wait : null,
  );
  // The dice pad would be out of reach behind a dialog.
  useEffect(() => {
    if (wantedRoll) closePanel();
  }, [wantedRoll]);
  return <Suspense fallback={<KeyCatcher />}>{open && <OpenPanel open={open} />}</Suspense>;
}
