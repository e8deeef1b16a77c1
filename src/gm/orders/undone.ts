import type { Campaign } from '../../core/game/campaign';
import { newestNumber } from '../../core/journal/journal';
import { nextToUndo } from '../../core/play/revise';
import { waypointsOf } from '../../core/play/waypoints';
import { type Place, type PlayerOrder, phonesOf, withPhones } from '../../sharing/phones';

/** Where play stands among the things that undo can take back. */
export const placeOf = (campaign: Campaign): Place => ({
  entry: newestNumber(campaign.journal.done) + (campaign.pending ? 1 : 0),
  step: campaign.pending ? waypointsOf(campaign).done.length : 0,
  at: campaign.game.now,
  label: nextToUndo(campaign)?.label ?? '',
});

function statusOf({ status, poured }: PlayerOrder, campaign: Campaign): PlayerOrder['status'] {
  if (!poured) return status;
  const now = placeOf(campaign);
  const isSameEntry = now.entry === poured.entry;
  // Steps are counted afresh at each stop of a jump.
  const isBackAtStop =
    isSameEntry && now.at === poured.at && now.step < poured.step && waypointsOf(campaign).undone.length > 0;
  if (now.entry < poured.entry || isBackAtStop) return 'undone';
  // After an undo, something else may take the same place.
  return isSameEntry && now.label === poured.label ? 'accepted' : status;
}

/** Marks the orders whose pouring has been undone or redone, or returns null if there are none. */
export function followUndo(campaign: Campaign): Campaign | null {
  const before = phonesOf(campaign).orders;
  const orders = before.map((order) => ({ ...order, status: statusOf(order, campaign) }));
  return orders.some(({ status }, index) => status !== before[index]?.status)
    ? withPhones(campaign, () => ({ orders }))
    : null;
}
