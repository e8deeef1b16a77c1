import type { TextFile } from '../core/input/files';
import type { Loaded } from '../storage/load';
import type { Places } from '../storage/places';
import { readBackup } from '../storage/restore';
import { listCampaigns } from '../storage/shelf';
import { newCampaignId, shelve } from './library';

/** Always makes a further campaign, so a restore can never cost the GM the one they have. */
export async function restoreBackup(places: Places, file: TextFile): Promise<Loaded> {
  const { savedAt, campaign, pages, ruleset } = await readBackup(file, places.catalogue);
  const isTaken = (await listCampaigns(places)).some(({ save }) => save?.campaign.name === campaign.name);
  const name = isTaken ? `${campaign.name} (restored)` : campaign.name;
  return shelve(places, ruleset, { ...campaign, id: newCampaignId(), name }, pages, savedAt);
}
