import type { GameEvent } from '../core/game/events';
import type { Archive, Entry } from '../core/journal/journal';
import { present } from '../core/plain';
import { checksum } from './checksum';
import { fromColumnar, toColumnar } from './columns';
import { pack, unpack } from './page-codec';
import { randomId } from './random';

const PAGES_KEPT_OPEN = 16;

/** A page's key ends in its checksum, so any copy of it can be checked without unpacking. */
export const isIntact = (key: string, text: unknown): text is string =>
  typeof text === 'string' && key.endsWith(`-${checksum(text)}`);

/** A campaign's sealed pages, held packed, with the last few that were read held open. */
export class Pages implements Archive {
  private readonly opened = new Map<string, readonly unknown[]>();

  private lastKept: ReadonlySet<string>;

  constructor(readonly packed = new Map<string, string>()) {
    this.lastKept = new Set(packed.keys());
  }

  seal(items: readonly Entry[] | readonly GameEvent[]): string {
    const page = toColumnar(items);
    const key = this.keep(pack(JSON.stringify(page)));
    // A page of entries is soon added to. A long jump's events are seldom read, and would only burden the collector.
    if (page.events) this.keepOpen(key, items);
    return key;
  }

  /** Makes a page of a text as it is, such as a picture. */
  keep(text: string): string {
    const key = `${randomId(4)}-${checksum(text)}`;
    this.packed.set(key, text);
    return key;
  }

  entries(key: string): readonly Entry[] {
    return this.open(key) as Entry[];
  }

  events(key: string): readonly GameEvent[] {
    return this.open(key) as GameEvent[];
  }

  textOf(key: string): string {
    return present(this.packed.get(key), `page ${key}`);
  }

  /** Lets go of pages one save late, because a screen may still be drawing the campaign as it was. */
  keepOnly(keys: ReadonlySet<string>): void {
    for (const key of this.packed.keys()) {
      if (!keys.has(key) && !this.lastKept.has(key)) this.packed.delete(key);
    }
    this.lastKept = keys;
  }

  private open(key: string): readonly unknown[] {
    const items: readonly unknown[] =
      this.opened.get(key) ?? fromColumnar(JSON.parse(unpack(this.textOf(key))));
    this.keepOpen(key, items);
    return items;
  }

  private keepOpen(key: string, items: readonly unknown[]): void {
    this.opened.delete(key);
    this.opened.set(key, items);
    const [oldest] = this.opened.keys();
    if (oldest && this.opened.size > PAGES_KEPT_OPEN) this.opened.delete(oldest);
  }
}
