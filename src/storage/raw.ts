import { keysOf, recovered, recoveryKeys, type Stores, seatsKey } from './stores';

/** Every byte that either place holds for a campaign, unread, for the GM to keep. */
export async function rawBytes(stores: Stores, id: string): Promise<string> {
  const own = (keys: string[]): string[] => keysOf(id, keys).filter((key) => key !== seatsKey(id));
  const copiedKeys = own(await recoveryKeys(stores));
  const copies = await recovered(stores, copiedKeys);
  return JSON.stringify({
    format: 'nightcap-raw',
    localStorage: Object.fromEntries(own(stores.local.keys()).map((key) => [key, stores.local.get(key)])),
    recovery: Object.fromEntries(copiedKeys.map((key, index) => [key, copies[index]])),
  });
}
