import { describe, expect, it, vi } from 'vitest';
import { HOUR, MINUTE } from '../core/clock';
import { campaignPages } from '../core/game/campaign';
import { CATALOGUE } from '../rulesets/catalogue';
import { openSession } from '../store/session';
import { longEvening, plain, TestTable } from '../testing/table';
import { eraseCampaign, listCampaigns } from './campaign-list';
import { VERSION } from './format';
import { loadCampaign } from './load';
import { memoryStores } from './memory';
import { rawBytes } from './raw';
import { erasedKey, headKey, pagePrefix } from './stores';

const contents = ({ local }) => Object.fromEntries(local.keys().map((key) => [key, local.get(key)]));
const withoutRecovery = (stores) => ({ ...stores, recovery: memoryStores(CATALOGUE).recovery });
const tenMinutes = { do: 'advance', seconds: 10 * MINUTE };

/** Lets `allowed` more writes through, and refuses the rest until the returned function is called. */
function failAfter({ local }, allowed) {
  const { set } = local;
  let left = allowed;
  local.set = (key, text) => {
    if (left-- <= 0) throw new Error('Quota exceeded');
    set(key, text);
  };
  return () => Object.assign(local, { set });
}

describe('pages', () => {
  it('undo reaches the first entry through every sealed page, and redo comes back, across reloads', async () => {
    const table = await longEvening();
    const end = plain({ game: table.game, events: table.events() });
    expect(table.campaign.journal.done.pages.length).toBeGreaterThan(1);
    await table.reload();
    while (table.campaign.journal.done.top.length > 0) table.moves.undo();
    expect(table.game.party).toEqual([]);
    await table.reload();
    while (table.campaign.journal.undone.top.length > 0) table.moves.redo();
    expect(plain({ game: table.game, events: table.events() })).toEqual(end);
  });

  it('those that the head no longer names are deleted from both stores', async () => {
    const table = await longEvening();
    while (table.campaign.journal.done.top.at(-1).number > 1) table.moves.undo();
    table.act(tenMinutes);
    await table.session.autosaver.file.copied();
    expect([table.stores.local.keys(), await table.stores.recovery.keys()]).toEqual([
      [headKey(table.campaign.id)],
      [headKey(table.campaign.id)],
    ]);
  });
});

describe('a failed write', () => {
  it.each([0, 1, 2])('after %d keys leaves the action before or after, never between', async (allowed) => {
    const table = await TestTable.sample('tao');
    const before = plain(table.game);
    failAfter(table.stores, allowed);
    table.act({
      do: 'serve',
      who: table.everyone,
      serving: { substance: 'spirits', options: { ounces: 200 } },
    });
    expect(campaignPages(table.campaign)).toHaveLength(1);
    table.session.close();
    const { file } = await loadCampaign(withoutRecovery(table.stores), table.campaign.id);
    expect(file.save.campaign.game).toEqual(allowed < 2 ? before : plain(table.game));
    expect(table.state.saveStatus.unsaved).toBe(allowed < 2);
  });

  it('is made good by the recovery copy, and by the next write that fits', async () => {
    const table = await TestTable.sample('tao');
    const makeRoom = failAfter(table.stores, 0);
    table.act(tenMinutes);
    await table.reload();
    expect([table.game.now, table.state.saveStatus.unsaved]).toEqual([1210 * MINUTE, true]);
    makeRoom();
    table.act(tenMinutes);
    expect(table.state.saveStatus.unsaved).toBe(false);
  });

  it('an undo is a later revision than the action it takes back', async () => {
    const table = await TestTable.sample('tao');
    table.act(tenMinutes);
    failAfter(table.stores, 0);
    table.moves.undo();
    await table.reload();
    table.session.close();
    expect(table.game.now).toBe(1200 * MINUTE);
  });
});

describe('a damaged save', () => {
  const damages = [
    ['cut short', (id) => headKey(id), (text) => text.slice(0, -40)],
    ['with one digit changed', (id) => headKey(id), (text) => text.replace('"con":14', '"con":15')],
    ['with a garbled page', (id, page) => pagePrefix(id) + page, (text) => `${text.slice(1)}x`],
  ];

  async function damaged(keyOf, spoil) {
    const table = await longEvening();
    const key = keyOf(table.campaign.id, campaignPages(table.campaign)[0]);
    table.stores.local.set(key, spoil(table.stores.local.get(key)));
    return table;
  }

  it.each(damages)(
    '%s comes back whole from the recovery copy, and the GM is told',
    async (_title, keyOf, spoil) => {
      const table = await damaged(keyOf, spoil);
      const before = plain(table.events());
      await table.reload();
      expect([plain(table.events()), table.state.saveStatus.wasRestored]).toEqual([before, true]);
      expect(await loadCampaign(withoutRecovery(table.stores), table.campaign.id)).toMatchObject({
        local: 'current',
      });
    },
  );

  it.each(damages)(
    '%s and with no recovery copy is refused, and left as it is',
    async (_title, keyOf, spoil) => {
      const { stores, campaign } = await damaged(keyOf, spoil);
      const before = contents(stores);
      expect(await loadCampaign(withoutRecovery(stores), campaign.id)).toMatchObject({ status: 'damaged' });
      expect(contents(stores)).toEqual(before);
    },
  );

  it('keeps its bytes even after the restored copy has replaced it', async () => {
    const table = await damaged(headKey, () => '{"what is left');
    await table.reload();
    expect(Object.values(JSON.parse(await rawBytes(table.stores, table.campaign.id)).recovery)).toContain(
      '{"what is left',
    );
  });
});

describe('versions', () => {
  it('a newer save is refused even when the recovery copy could be opened', async () => {
    const { stores, campaign, session } = await TestTable.sample('bx');
    await session.autosaver.file.copied();
    stores.local.set(headKey(campaign.id), JSON.stringify({ version: VERSION + 1, anything: 'else' }));
    expect(await loadCampaign(stores, campaign.id)).toMatchObject({ status: 'newer' });
  });
});

it('play that only the recovery copy has is not overwritten after one failed read of it', async () => {
  const table = await TestTable.sample('tao');
  const makeRoom = failAfter(table.stores, 0);
  for (let hour = 0; hour < 5; hour++) table.advance(60 * MINUTE);
  await table.session.autosaver.file.copied();
  makeRoom();
  vi.spyOn(table.stores.recovery, 'get').mockRejectedValueOnce(new Error('Unreadable'));
  await table.reload();
  table.act(tenMinutes);
  await vi.waitFor(() => expect(table.game.now).toBe(1500 * MINUTE), 20_000);
});

it('a backup made while a long jump is under way does not disturb it', async () => {
  const table = await TestTable.sample('drones');
  table.act(
    { do: 'habit', who: table.everyone, routine: { sleep: HOUR }, every: 2 * HOUR, first: MINUTE },
    { do: 'advance', seconds: 200_000 * MINUTE },
  );
  for (const backedUpAt of [1, 2]) table.session.autosaver.write({ backedUpAt });
  table.finish();
  await table.reload();
  expect(table.game.now).toBe(201_200 * MINUTE);
});

describe('two tabs', () => {
  it('with localStorage full, one that missed the other’s action gives way to it', async () => {
    const first = await TestTable.sample('tao');
    const second = new TestTable(
      first.stores,
      openSession(first.stores, await loadCampaign(first.stores, first.campaign.id)),
    );
    failAfter(first.stores, 0);
    first.advance(600 * MINUTE);
    await first.session.autosaver.file.copied();
    second.advance(1 * MINUTE);
    await vi.waitFor(
      () => expect([second.game.now, second.state.saveStatus.isLeading]).toEqual([1800 * MINUTE, false]),
      20_000,
    );
    first.session.close();
  });

  it('one that missed the other’s action cannot write over it, and can take over with it', async () => {
    const first = await TestTable.sample('tao');
    const second = new TestTable(
      first.stores,
      openSession(first.stores, await loadCampaign(first.stores, first.campaign.id)),
    );
    first.act(tenMinutes);
    expect(second.moves.act(tenMinutes)).toMatch(/Another tab/);
    await second.session.autosaver.takeOver();
    second.act(tenMinutes);
    expect(second.game.now).toBe(1220 * MINUTE);
  });
});

it('erasing a campaign empties both stores of it, and of nothing else', async () => {
  const doomed = await longEvening();
  const kept = await TestTable.sample('bx', { stores: doomed.stores });
  await eraseCampaign(doomed.stores, doomed.campaign.id);
  expect((await listCampaigns(doomed.stores)).map(({ id }) => id)).toEqual([kept.campaign.id]);
  expect(doomed.stores.local.keys()).toEqual([headKey(kept.campaign.id), erasedKey(doomed.campaign.id)]);
});
