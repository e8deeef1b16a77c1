import { createStore, delMany, getMany, keys, setMany } from 'idb-keyval';
import type { Catalogue } from '../core/ruleset';
import { memoryPlaces } from './memory';
import type { LocalStore, Places, RecoveryStore } from './places';

/** Null where the browser's settings forbid localStorage. */
function browserLocal(): LocalStore | null {
  try {
    const storage = localStorage;
    storage.getItem('nightcap');
    return {
      get: (key) => storage.getItem(key),
      set: (key, text) => storage.setItem(key, text),
      remove: (key) => storage.removeItem(key),
      keys: () => Object.keys(storage),
    };
  } catch {
    return null;
  }
}

function browserRecovery(): RecoveryStore {
  const store = createStore('nightcap', 'recovery');
  // These are async so that a browser which forbids IndexedDB rejects, where it would otherwise throw.
  return {
    get: async (wanted) => getMany<string>(wanted, store),
    set: async (entries) => setMany(entries, store),
    remove: async (unwanted) => delMany(unwanted, store),
    keys: async () => keys<string>(store),
  };
}

export function browserPlaces(catalogue: Catalogue): Places {
  const local = browserLocal();
  return local
    ? { local, recovery: browserRecovery(), catalogue, blocked: false }
    : { ...memoryPlaces(catalogue), blocked: true };
}
