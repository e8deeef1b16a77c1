import { type Loaded, loadCampaign, type Unloaded } from '../../storage/load';
import type { Places } from '../../storage/places';
import { campaignLink } from './routes';

let justMade: Loaded | null = null;

/** Goes to a campaign that was just made. It is handed over in memory, so it opens even if it could not be stored. */
export function enterNew(loaded: Loaded, history: 'push' | 'replace' = 'push'): void {
  justMade = loaded;
  // Asked now, when there is first something to lose. The API is missing on plain http.
  void navigator.storage?.persist?.();
  location[history === 'push' ? 'assign' : 'replace'](campaignLink(loaded.file.id));
}

export const findCampaign = async (places: Places, id: string): Promise<Loaded | Unloaded> =>
  justMade?.file.id === id ? justMade : loadCampaign(places, id);

export function forgetNew(): void {
  justMade = null;
}
