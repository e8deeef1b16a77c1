import { readSeats, type Seats } from '../../sharing/seats';
import { type Places, recovered, seatsKey } from '../../storage/places';

/** The later of the two copies, as with a save: either place can have missed a revocation. */
export async function loadSeats(places: Places, campaignId: string): Promise<Seats> {
  const key = seatsKey(campaignId);
  const [copy = null] = await recovered(places, [key]);
  const [local, recovery] = [readSeats(places.local.get(key)), readSeats(copy)];
  return recovery.revision > local.revision ? recovery : local;
}

/** Resolves with whether either place took them. */
export async function keepSeats(
  { local, recovery }: Places,
  campaignId: string,
  seats: Seats,
): Promise<boolean> {
  const [key, text] = [seatsKey(campaignId), JSON.stringify(seats)];
  const results = await Promise.allSettled([
    (async () => local.set(key, text))(),
    recovery.set([[key, text]]),
  ]);
  const isKept = results.some(({ status }) => status === 'fulfilled');
  // The old record may hold a revoked key, which must not come back with a reload.
  if (!isKept) local.remove(key);
  return isKept;
}
