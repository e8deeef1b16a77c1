import type { Campaign } from '../game/campaign';
import type { Labelled } from '../game/events';
import { newestNumber, type Waypoint, type Waypoints } from '../journal/journal';
import { applyPatch, diff } from '../journal/patch';

type Side = 'done' | 'undone';

const positionOf = ({ game, pending }: Campaign): Pick<Campaign, 'game' | 'pending'> => ({ game, pending });

export function waypointsOf(campaign: Campaign): Waypoints {
  const after = newestNumber(campaign.journal.done);
  return campaign.waypoints?.after === after ? campaign.waypoints : { after, done: [], undone: [] };
}

export const waypointTo = (
  target: Campaign,
  from: Campaign,
  { label, secret, gmOnly }: Labelled,
): Waypoint => ({
  label,
  secret,
  gmOnly,
  patch: diff(positionOf(from), positionOf(target)),
  pages: target.pending?.pages ?? [],
});

/** Lets undo return from `after` to `before`, unless the action has finished and is in the journal. */
export function withWaypoint(before: Campaign, after: Campaign, naming: Labelled): Campaign {
  if (!after.pending) return after;
  const waypoints = waypointsOf(before);
  const done = [...waypoints.done, waypointTo(before, after, naming)];
  return { ...after, waypoints: { ...waypoints, done, undone: [] } };
}

/** Goes to the newest waypoint on one side, and leaves the way back on the other. */
export function followWaypoint(campaign: Campaign, from: Side): Campaign {
  const waypoints = { ...waypointsOf(campaign) };
  const waypoint = waypoints[from].at(-1);
  if (!waypoint) return campaign;
  const reached = { ...campaign, ...applyPatch(positionOf(campaign), waypoint.patch) };
  const to = from === 'done' ? 'undone' : 'done';
  waypoints[from] = waypoints[from].slice(0, -1);
  // Undo cancels a whole action with no waypoint, so a redone one needs none.
  if (campaign.pending) waypoints[to] = [...waypoints[to], waypointTo(campaign, reached, waypoint)];
  return { ...reached, waypoints };
}
