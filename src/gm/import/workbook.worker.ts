import { type Attempt, messageOf } from '../../core/refusal';
import { type NamedSheet, readWorkbook } from '../../importers/workbook';

const tell = (read: Attempt<NamedSheet[]>): void => postMessage(read);

addEventListener('message', ({ data }: MessageEvent<Uint8Array>) =>
  readWorkbook(data).then(
    (value) => tell({ ok: true, value }),
    (error) => tell({ ok: false, problem: messageOf(error) }),
  ),
);
