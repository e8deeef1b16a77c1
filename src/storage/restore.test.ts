import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Refusal } from '../core/refusal';
import { CATALOGUE } from '../rulesets/catalogue';
import { restoreBackup } from '../store/restore';
import { openSession } from '../store/session';
import { makePlays, plays } from '../testing/random-play';
import { fileOf, longEvening, plain, TestTable } from '../testing/table';
import { writeBackup } from './backup';
import { checksum } from './checksum';
import { encodeHead } from './format';
import { loadCampaign } from './load';
import { memoryPlaces } from './memory';
import { pack } from './page-codec';
import { headKey } from './places';
import { BACKUP_LIMITS, readBackup } from './restore';
import { listCampaigns } from './shelf';

const original = await longEvening();
const backup = writeBackup(original.session.keeper.file);

describe('a backup', () => {
  it.each([
    ['as it was saved', backup],
    ['with a byte-order mark', `\uFEFF${backup}`],
    ['indented, with CRLF', JSON.stringify(JSON.parse(backup), null, '\t').replaceAll('\n', '\r\n')],
  ])('%s restores the same party and journal', async (_title, text) => {
    const places = memoryPlaces(CATALOGUE);
    const restored = new TestTable(places, openSession(places, await restoreBackup(places, fileOf(text))));
    await restored.reload();
    expect(plain([restored.game, restored.events()])).toEqual(plain([original.game, original.events()]));
  });

  it('restores beside the campaign it came from, never over it', async () => {
    await restoreBackup(original.places, fileOf(backup));
    const names = (await listCampaigns(original.places)).map(({ save }) => save.campaign.name);
    expect(names.sort()).toEqual(['The drinking contest', 'The drinking contest (restored)']);
  });

  function withFirstPage(text) {
    const [key] = Object.keys(JSON.parse(backup).pages);
    const changed = JSON.parse(backup.replaceAll(key, `0-${checksum(text)}`));
    changed.pages[`0-${checksum(text)}`] = text;
    return JSON.stringify(changed);
  }

  it.each([
    ['that is empty', '', /is empty/],
    ['that is some other JSON', '{"name":"Brutus"}', /not a Nightcap backup/],
    ['that is cut short', backup.slice(0, 5000), /cut short/],
    ['that is newer', backup.replace('"version":1', '"version":2'), /newer version/],
    ['of an unknown ruleset', backup.replace('"rulesetId":"tao"', '"rulesetId":"other"'), /newer version/],
    [
      'with a page missing',
      JSON.stringify({ ...JSON.parse(backup), pages: {} }),
      /page of its journal is missing/,
    ],
    [
      'with a page that is not packed',
      withFirstPage('plain text'),
      /page of its journal is missing or garbled/,
    ],
    ['with an impossible sheet', backup.replace('"con":14', '"con":400'), /Borin: Constitution/],
    [
      'with a page that unpacks past the limit',
      withFirstPage(pack(' '.repeat(17_000_000))),
      /more than the limit of 16 MB/,
    ],
  ])('%s is refused with the cause, and nothing is stored', async (_title, text, message) => {
    const places = memoryPlaces(CATALOGUE);
    await expect(restoreBackup(places, fileOf(text))).rejects.toThrow(message);
    expect(places.local.keys()).toEqual([]);
  });

  it('past the size limit is refused unread', async () => {
    const file = { name: 'huge', size: 50_000_001, text: () => expect.unreachable() };
    await expect(readBackup(file, CATALOGUE)).rejects.toThrow('the limit is 50 MB');
  });

  it('whose pages together unpack past the limit is refused', async () => {
    await expect(
      readBackup(fileOf(backup), CATALOGUE, { ...BACKUP_LIMITS, unpackedCharacters: 20_000 }),
    ).rejects.toThrow(/unpacks to more/);
  });
});

const pathsIn = (value, path = []) =>
  value && typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => [[...path, key], ...pathsIn(inner, [...path, key])])
    : [];

describe.each(CATALOGUE)('a mutated $name save', ({ id }) => {
  it('is opened or refused, and one that opens can be undone and saved again', async () => {
    const table = await TestTable.sample(id);
    await makePlays(table, fc.sample(plays, { seed: 4, numRuns: 1 })[0]);
    const { save, pages } = table.session.keeper.file;
    const paths = pathsIn(plain(save));
    const junk = fc.oneof(
      fc.constantFrom(undefined, null, -1, 0, 1e21, 0.5, '', 'constructor', [], {}, true),
      fc.jsonValue({ maxDepth: 1 }),
    );
    const verdicts = new Set();

    const property = fc.asyncProperty(fc.noBias(fc.nat(paths.length - 1)), junk, async (index, value) => {
      const mutant = plain(save);
      const path = paths[index];
      path.slice(0, -1).reduce((node, key) => node[key], mutant)[path.at(-1)] = value;

      const places = memoryPlaces(CATALOGUE);
      for (const key of table.places.local.keys()) places.local.set(key, table.places.local.get(key));
      // A valid checksum, so that the mutation gets as far as the schemas.
      places.local.set(headKey(save.campaign.id), encodeHead(mutant));
      const loaded = await loadCampaign(places, save.campaign.id);
      verdicts.add(loaded.status);
      if (loaded.status === 'loaded') {
        const opened = new TestTable(places, openSession(places, loaded));
        for (let depth = 0; depth < 30; depth++) opened.moves.undo();
        await opened.reload();
      }

      const text = JSON.stringify({
        format: 'nightcap-backup',
        version: 1,
        save: mutant,
        pages: Object.fromEntries(pages.packed),
      });
      await readBackup(fileOf(text), CATALOGUE).catch((error) => expect(error).toBeInstanceOf(Refusal));
    });
    await fc.assert(property, { seed: 4, numRuns: 80 });
    expect([...verdicts]).toEqual(expect.arrayContaining(['loaded', 'damaged']));
  });
});
