import { type ReactElement, useEffect, useState } from 'react';
import { percent } from '../../core/words';
import { charactersUsed, LOCAL_CAPACITY } from '../../storage/shelf';
import { usePlaces } from '../app/contexts';

export function StorageUse(): ReactElement | null {
  const places = usePlaces();
  const [isPersistent, setIsPersistent] = useState(false);
  useEffect(() => void navigator.storage?.persisted?.().then(setIsPersistent), []);
  if (places.blocked) return null;
  const used = charactersUsed(places);
  return (
    <p className="text-sm text-muted">
      Space used: {percent(used / LOCAL_CAPACITY)} ({Math.ceil(used / 1000).toLocaleString('en')} thousand of
      about 5 million characters).{' '}
      {isPersistent
        ? 'This browser has agreed not to clear it by itself.'
        : 'This browser may clear it when the disk is short, so keep backups.'}
    </p>
  );
}
