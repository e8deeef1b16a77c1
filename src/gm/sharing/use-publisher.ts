import { useEffect } from 'react';
import { create } from 'zustand';
import type { Publisher } from '../../sharing/publisher';
import { seatsKey } from '../../storage/places';
import { usePlaces, useSession, useSessionStore } from '../app/contexts';
import { useScreen } from '../app/screen';

export const usePublisher = create<{ publisher: Publisher | null }>(() => ({ publisher: null }));

/** Runs the campaign's publisher once it has ever been shared, in the leading tab only. Until then its code is not even fetched. */
export function usePublishing(): void {
  const places = usePlaces();
  const session = useSessionStore();
  const isLeading = useSession(({ keeping }) => keeping.isLeading);
  const isAsked = useScreen(({ open }) => open?.panel === 'share');
  const isRunning = usePublisher(({ publisher }) => publisher !== null);
  const isWanted =
    isLeading && (isAsked || isRunning || places.local.get(seatsKey(session.keeper.file.id)) !== null);

  useEffect(() => {
    if (!isWanted) return;
    let stop: (() => void) | null | undefined;
    void import('./publishing').then(({ startPublishing }) => {
      if (stop === null) return;
      const started = startPublishing(places, session);
      stop = started.stop;
      usePublisher.setState({ publisher: started.publisher });
    });
    return () => {
      stop?.();
      stop = null;
      usePublisher.setState({ publisher: null });
    };
  }, [isWanted, places, session]);
}
