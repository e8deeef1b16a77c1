import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../rulesets/catalogue';
import { restoreBackup } from '../store/restore';
import { openSession } from '../store/session';
import { fileOf, journalOf, plain, TestTable } from '../testing/table';
import { VERSION } from './format';
import { loadCampaign } from './load';
import { memoryPlaces } from './memory';

// These files are never regenerated: they stand for what users have stored.
const frozen = import.meta.glob('./frozen/*/*.json', { eager: true, import: 'default' });

/** Only what describes the data is left working. */
const withoutRules = CATALOGUE.map((listing) => ({
  ...listing,
  async load() {
    const { ruleset } = await listing.load();
    const rules = Object.keys(ruleset).filter(
      (key) => typeof ruleset[key] === 'function' && key !== 'compile' && key !== 'sheetFields',
    );
    return {
      ruleset: {
        ...ruleset,
        ...Object.fromEntries(rules.map((name) => [name, () => expect.unreachable(`${name} ran`)])),
      },
    };
  },
}));

it('every version of the format has frozen saves, so that every migration is exercised', () => {
  const versions = new Set(Object.keys(frozen).map((path) => path.split('/')[2]));
  expect([...versions]).toEqual(Array.from({ length: VERSION }, (_, index) => `v${index + 1}`));
});

describe.each(Object.entries(frozen))('%s, with every rule made to throw,', (_path, save) => {
  const openers = {
    'from localStorage'(places) {
      for (const [key, text] of Object.entries(save.localStorage)) places.local.set(key, text);
      return loadCampaign(places, save.id);
    },
    'from its backup': (places) => restoreBackup(places, fileOf(save.backup)),
  };

  it.each(Object.entries(openers))(
    'opens %s to the same party and journal, and undoes to the start',
    async (_title, open) => {
      const places = memoryPlaces(withoutRules);
      const table = new TestTable(places, openSession(places, await open(places)));
      expect(plain(table.game.party)).toEqual(save.party);
      expect(
        createHash('sha256')
          .update(JSON.stringify(journalOf(table)))
          .digest('hex'),
      ).toBe(save.journalSha256);
      expect(table.campaign.pending.wait.for).toBe('roll');
      while (table.campaign.journal.done.top.length > 0) expect(table.moves.undo()).toBeNull();
      expect(table.game.party).toEqual([]);
    },
  );
});
