import { type Campaign, campaignPages } from '../core/campaign';
import { encodeHead, revisionOf } from './format';
import { Pages } from './pages';
import { headKey, type Places, pagePrefix } from './places';
import type { Save } from './schema';

/** What each place holds of a campaign, as far as this tab knows. */
export type Holdings = {
  localHead: string | null;
  /** Whether each stored page is sound, by key. */
  local: Map<string, boolean>;
  recoveryHead?: string;
  recovery: Set<string>;
};

/** `overtaken`: the recovery copy holds play that this tab has not seen, and was left alone. */
export type Copied = 'copied' | 'failed' | 'overtaken';

type Snapshot = { head: string; pages: Map<string, string> };

/** One campaign's place in storage. Made only for a new campaign or after a good load, so it never overwrites what it could not read. */
export class CampaignFile {
  private copying: Promise<Copied> = Promise.resolve('copied');
  private readonly loadedRevision: number;
  private uncopied: Snapshot | null = null;

  constructor(
    private readonly places: Places,
    public save: Save,
    readonly pages = new Pages(),
    private readonly held: Holdings = { localHead: null, local: new Map(), recovery: new Set() },
  ) {
    this.loadedRevision = save.revision;
  }

  static forNew(places: Places, campaign: Campaign, pages?: Pages): CampaignFile {
    return new CampaignFile(
      places,
      { revision: 0, savedAt: 0, backedUpAt: null, deletedAt: null, campaign },
      pages,
    );
  }

  get id(): string {
    return this.save.campaign.id;
  }

  /** Whether another tab has written since this one last read or wrote. */
  isOutdated(): boolean {
    const stored = this.places.local.get(headKey(this.id));
    return stored !== null && stored !== this.held.localHead;
  }

  /** Writes a new revision, and says whether localStorage took it. The recovery copy follows either way. */
  write(changes: Partial<Omit<Save, 'revision' | 'savedAt'>>): boolean {
    this.save = { ...this.save, ...changes, revision: this.save.revision + 1, savedAt: Date.now() };
    const snapshot = this.snapshot();
    // A jump under way has pages that the saved campaign does not name yet.
    if (changes.campaign) this.pages.keepOnly(new Set(snapshot.pages.keys()));
    const stored = this.store(snapshot);
    this.uncopied = snapshot;
    this.copying = this.copying.then((last) => this.copy(last));
    return stored;
  }

  /** Tries to bring localStorage up to the current revision. */
  catchUp(): boolean {
    return !this.isOutdated() && this.store(this.snapshot());
  }

  /** Resolves once the recovery copy has been tried. */
  copied(): Promise<Copied> {
    return this.copying;
  }

  private snapshot(): Snapshot {
    const pages = new Map(campaignPages(this.save.campaign).map((key) => [key, this.pages.textOf(key)]));
    return { head: encodeHead(this.save), pages };
  }

  /** Pages, then the head, then the deletions: a failure at any point leaves one whole save. */
  private store({ head, pages }: Snapshot): boolean {
    const { local } = this.places;
    const { held } = this;
    const prefix = pagePrefix(this.id);
    if (held.localHead !== null && local.get(headKey(this.id)) === null) {
      // The site's data was cleared under us, so nothing can be assumed to be there.
      held.local.clear();
      held.recovery.clear();
    }
    const fresh = [...pages].filter(([key]) => !held.local.get(key));
    try {
      for (const [key, text] of fresh) local.set(prefix + key, text);
      local.set(headKey(this.id), head);
    } catch {
      for (const [key] of fresh) if (!held.local.has(key)) local.remove(prefix + key);
      return false;
    }
    for (const key of held.local.keys()) if (!pages.has(key)) local.remove(prefix + key);
    held.localHead = head;
    held.local = new Map([...pages.keys()].map((key) => [key, true]));
    return true;
  }

  private async copy(last: Copied): Promise<Copied> {
    if (!this.uncopied) return last;
    const { head, pages } = this.uncopied;
    this.uncopied = null;
    const { recovery } = this.places;
    const prefix = pagePrefix(this.id);
    const fresh = [...pages].filter(([key]) => !this.held.recovery.has(key));
    const unnamed = [...this.held.recovery].filter((key) => !pages.has(key));
    const entries = fresh.map(([key, text]): [string, string] => [prefix + key, text]);
    // When localStorage is full, or this copy could not be read on loading, only this check can see newer play.
    const allows = (stored?: string): boolean =>
      !stored || stored === this.held.recoveryHead || revisionOf(stored) <= this.loadedRevision;
    try {
      if (!(await recovery.set([...entries, [headKey(this.id), head]], { key: headKey(this.id), allows })))
        return 'overtaken';
      this.held.recoveryHead = head;
      this.held.recovery = new Set(pages.keys());
      if (unnamed.length > 0) await recovery.remove(unnamed.map((key) => prefix + key));
      return 'copied';
    } catch {
      return 'failed';
    }
  }
}
