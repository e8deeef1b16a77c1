import * as v from 'valibot';
import { type Held, heldSchema } from '../sharing/watcher';

/** The player's page keeps only keys under this, and so never touches a campaign. */
const PREFIX = 'nightcap:player:';

/** Remembering is a comfort. Where storage is blocked, full or garbled, the page works without it. */
function quietly<T>(work: () => T): T | null {
  try {
    return work();
  } catch {
    return null;
  }
}

export const lastSeat = (): string | null => quietly(() => localStorage.getItem(`${PREFIX}last`));

export const recall = (seat: string): Held | null =>
  quietly(() => v.parse(heldSchema, JSON.parse(localStorage.getItem(PREFIX + seat) ?? '')));

export function remember(seat: string, held: Held): void {
  quietly(() => {
    localStorage.setItem(PREFIX + seat, JSON.stringify(held));
    if (held.view.kind === 'player') localStorage.setItem(`${PREFIX}last`, seat);
  });
}

export function forget(seat: string): void {
  quietly(() => {
    localStorage.removeItem(PREFIX + seat);
    if (lastSeat() === seat) localStorage.removeItem(`${PREFIX}last`);
  });
}
