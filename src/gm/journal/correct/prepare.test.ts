import { expect, it } from 'vitest';
import { DAY, MINUTE } from '../../../core/clock';
import { newest } from '../../../core/journal/journal';
import { finished } from '../../../core/plain';
import { journalOf, TestTable } from '../../../testing/table';
import { makeCorrection, prepare } from './prepare';

it('a long jump is packed before its correction is made, and saves in between lose none of it', async () => {
  const table = await TestTable.sample('bx');
  const routine = { sleep: MINUTE };
  table.act({ do: 'habit', who: table.everyone, routine, every: 30 * MINUTE, first: MINUTE });
  table.act({ do: 'note', text: 'A slip' });
  const entry = newest(table.campaign.journal.done).number;
  table.advance(14 * DAY);
  const [jump] = journalOf(table);

  const prepared = finished(prepare(table.campaign, { do: 'takeOut', entry }, table.state));
  expect(prepared.sealed[0].pages.length).toBeGreaterThan(1);
  table.moves.rename('Once');
  table.moves.rename('Twice');
  expect(makeCorrection(table.session, prepared)).toBeNull();
  await table.reload();
  expect(journalOf(table)[1]).toEqual(jump);
});
