import { sum } from '../core/plain';
import { attempt } from '../core/refusal';
import { decodeHead } from './format';
import { campaignIdOf, headKey, keysOf, type Places, recovered, recoveryKeys } from './places';
import type { Save } from './schema';

/** A stored campaign, with its save if either head can be read. */
export type Shelved = { id: string; save: Save | null };

/** Every campaign in either place, the last played first. */
export async function listCampaigns(places: Places): Promise<Shelved[]> {
  const keys = [...places.local.keys(), ...(await recoveryKeys(places))];
  const ids = [...new Set(keys.flatMap((key) => campaignIdOf(key) ?? []))].filter((id) =>
    keys.includes(headKey(id)),
  );
  const copies = await recovered(places, ids.map(headKey));
  const shelved = ids.map((id, index): Shelved => {
    const heads = [...new Set([places.local.get(headKey(id)), copies[index]])];
    const saves = heads.flatMap((head) => {
      const read = attempt(() => decodeHead(head ?? ''));
      return read.ok ? [read.value] : [];
    });
    return { id, save: saves.sort((a, b) => b.revision - a.revision)[0] ?? null };
  });
  return shelved.sort((a, b) => (b.save?.savedAt ?? 0) - (a.save?.savedAt ?? 0));
}

export async function eraseCampaign(places: Places, id: string): Promise<void> {
  keysOf(id, places.local.keys()).forEach(places.local.remove);
  const copied = keysOf(id, await recoveryKeys(places));
  if (copied.length > 0) await places.recovery.remove(copied);
}

/** What Chromium allows one site, keys included. Other browsers allow about as much, or half. */
export const LOCAL_CAPACITY = 5_242_880;

export const charactersUsed = ({ local }: Places): number =>
  sum(local.keys().map((key) => key.length + (local.get(key)?.length ?? 0)));
