import { writeBackup } from '../../storage/backup';
import { rawBytes } from '../../storage/load';
import type { Places } from '../../storage/places';
import type { Session } from '../../store/session';
import { ago } from '../../ui/ago';
import { download } from '../../ui/download';

export function backUp({ keeper }: Session): void {
  const today = new Date().toISOString().slice(0, 10);
  download(`${keeper.file.save.campaign.name} ${today}.nightcap.json`, writeBackup(keeper.file));
  if (keeper.mayWrite()) keeper.write({ backedUpAt: Date.now() });
}

export const downloadRawBytes = async (places: Places, id: string): Promise<void> =>
  download(`nightcap ${id} raw.json`, await rawBytes(places, id));

export const backupAge = (backedUpAt: number | null): string =>
  backedUpAt === null ? 'Never backed up' : `Last backup ${ago(backedUpAt)}`;
