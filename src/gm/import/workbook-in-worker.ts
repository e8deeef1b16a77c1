import { type Attempt, refuse } from '../../core/refusal';
import type { NamedSheet } from '../../importers/workbook';

/** The library reads a workbook in one go, which would hold the page for seconds with a large one. */
export async function readWorkbookInWorker(bytes: Uint8Array): Promise<NamedSheet[]> {
  const worker = new Worker(new URL('./workbook.worker.ts', import.meta.url), { type: 'module' });
  const read = await new Promise<Attempt<NamedSheet[]>>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve({ ok: false, problem: 'The reader of workbooks could not be started.' });
    worker.postMessage(bytes);
  });
  worker.terminate();
  return read.ok ? read.value : refuse(read.problem);
}
