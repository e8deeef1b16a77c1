import { folderOf } from '../../sharing/links';
import { Publisher } from '../../sharing/publisher';
import { readSeats } from '../../sharing/seats';
import { type Places, seatsKey } from '../../storage/places';
import type { Session } from '../../store/session';

/** Shares a session's views until the returned `stop` is called. */
export function startPublishing({ local }: Places, session: Session): { publisher: Publisher; stop(): void } {
  const key = seatsKey(session.getState().campaign.id);
  const publisher = new Publisher({
    seats: readSeats(local.get(key)),
    ownRelay: folderOf(location.href),
    source: session.getState,
    keep(seats) {
      try {
        local.set(key, JSON.stringify(seats));
      } catch {
        // The old record may hold a revoked key, which must not come back with a reload.
        local.remove(key);
        session.setState({
          refusal: {
            message: 'Storage is full, so the players’ links will last only until this page closes.',
          },
        });
      }
    },
  });

  let timer: ReturnType<typeof setTimeout> | undefined;
  const unsubscribe = session.subscribe(({ campaign }) => {
    clearTimeout(timer);
    // In a task of its own, so that the GM's screen is not kept waiting.
    if (campaign.pending?.wait.for !== 'breath') timer = setTimeout(() => publisher.publish());
  });
  return {
    publisher,
    stop() {
      unsubscribe();
      clearTimeout(timer);
      publisher.close();
    },
  };
}
