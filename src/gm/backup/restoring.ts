import { create } from 'zustand';
import { messageOf } from '../../core/refusal';
import type { Places } from '../../storage/places';
import { textFile } from '../../ui/text-file';
import { enterNew } from '../app/opening';

export const useRestoreFailure = create<{ failure: { message: string } | null }>(() => ({ failure: null }));

/** Restores each file as a further campaign, and opens the last. */
export async function restoreFiles(places: Places, files: readonly File[]): Promise<void> {
  const { restoreBackup } = await import('../../store/restore');
  const problems: string[] = [];
  for (const file of files) {
    await restoreBackup(places, textFile(file)).then(enterNew, (error) =>
      problems.push(`“${file.name}” was not restored. ${messageOf(error)}`),
    );
  }
  useRestoreFailure.setState({ failure: problems.length > 0 ? { message: problems.join(' ') } : null });
}
