import type { CampaignFile } from '../storage/campaign-file';
import { type Loaded, loadCampaign } from '../storage/load';
import type { Places } from '../storage/places';
import type { Save } from '../storage/schema';
import type { JoinTabs, TabLink } from '../storage/tabs';

export type Keeping = {
  /** False while another tab has the campaign, and this one only follows. */
  isLeading: boolean;
  /** localStorage refused the last write. */
  unsaved: boolean;
  /** The recovery copy took the last write. */
  recoverable: boolean;
  /** The save was damaged, and came back from the recovery copy. */
  wasRestored: boolean;
  backedUpAt: number | null;
};

export type KeeperListener = { onKeeping(keeping: Keeping): void; onReloaded(): void };

const RETRY_MS = 2000;

/** Sees that one open campaign is kept: it writes, retries a failed write, and gives way to another tab. */
export class Keeper {
  file: CampaignFile;
  keeping: Keeping;
  private readonly tabs: TabLink | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private reloading: Promise<void> = Promise.resolve();

  constructor(
    private readonly places: Places,
    { file, local }: Loaded,
    private readonly listener: KeeperListener,
    joinTabs?: JoinTabs,
  ) {
    this.file = file;
    const unsaved = local !== 'current' && !file.catchUp();
    this.keeping = {
      isLeading: true,
      unsaved,
      recoverable: true,
      wasRestored: local === 'damaged',
      backedUpAt: file.save.backedUpAt,
    };
    this.tabs = joinTabs?.(file.id, {
      isLeading: () => this.keeping.isLeading,
      onRival: () => this.follow(),
    });
    this.retryIfUnsaved();
  }

  mayWrite(): boolean {
    if (this.keeping.isLeading && this.file.isOutdated()) this.follow();
    return this.keeping.isLeading;
  }

  write(changes: Partial<Pick<Save, 'campaign' | 'backedUpAt'>>): void {
    const { file } = this;
    this.tell({ unsaved: !file.write(changes), backedUpAt: file.save.backedUpAt });
    this.retryIfUnsaved();
    void file.copied().then((copied) => {
      if (copied === 'overtaken') return this.follow();
      this.tell({ recoverable: copied === 'copied' });
      this.tabs?.announceSave();
    });
  }

  async takeOver(): Promise<void> {
    this.tabs?.claim();
    await this.reload();
    this.tell({ isLeading: true, unsaved: !this.file.catchUp() });
    this.retryIfUnsaved();
  }

  acknowledgeRestore(): void {
    this.tell({ wasRestored: false });
  }

  close(): void {
    clearTimeout(this.retry);
    this.tabs?.close();
  }

  private follow(): void {
    this.tell({ isLeading: false, unsaved: false });
    void this.reload();
  }

  private reload(): Promise<void> {
    const load = async (): Promise<void> => {
      const copied = await this.file.copied();
      const loaded = await loadCampaign(this.places, this.file.id);
      // An older copy means that our own last writes failed, and what is in memory is the best there is.
      if (
        loaded.status !== 'loaded' ||
        (copied === 'failed' && loaded.file.save.revision < this.file.save.revision)
      )
        return;
      this.file = loaded.file;
      this.tell({ backedUpAt: loaded.file.save.backedUpAt });
      this.listener.onReloaded();
    };
    this.reloading = this.reloading.then(load);
    return this.reloading;
  }

  private retryIfUnsaved(): void {
    clearTimeout(this.retry);
    if (!this.keeping.unsaved) return;
    this.retry = setTimeout(() => {
      if (this.mayWrite()) this.tell({ unsaved: !this.file.catchUp() });
      this.retryIfUnsaved();
    }, RETRY_MS);
  }

  private tell(changes: Partial<Keeping>): void {
    if (Object.entries(changes).every(([key, value]) => this.keeping[key as keyof Keeping] === value)) return;
    this.keeping = { ...this.keeping, ...changes };
    this.listener.onKeeping(this.keeping);
  }
}
