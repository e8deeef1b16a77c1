import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { MINUTE } from '../core/clock';
import { historyOf } from '../core/game/campaign';
import { readTraces } from '../core/journal/trace';
import { finished } from '../core/plain';
import { rowsOf } from '../core/tables/table';
import { CATALOGUE } from '../rulesets/catalogue';
import { restoreBackup } from '../store/restore';
import { openSession } from '../store/session';
import { FROZEN, likeFormat1, standingInFormat1, storesHolding } from '../testing/format-1';
import { fileOf, journalOf, plain, TestTable } from '../testing/table';
import { VERSION } from './format';
import { readHouseRules } from './house-rules';
import { loadCampaign } from './load';
import { memoryStores } from './memory';

/** The members that only describe the data. */
const DESCRIBING = ['compile', 'isOn', 'sheet', 'state', 'stateSchema', 'tables'];

function throwing(value, name) {
  if (DESCRIBING.includes(name)) return value;
  if (typeof value === 'function') return () => expect.unreachable(`${name} ran`);
  if (Array.isArray(value)) return value.map((each) => throwing(each, name));
  if (!value || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, throwing(inner, key)]));
}

const withoutRules = CATALOGUE.map((listing) => ({
  ...listing,
  load: async () => ({ ruleset: throwing((await listing.load()).ruleset) }),
}));

it('every earlier version of the format has frozen saves', () => {
  const versions = Object.keys(import.meta.glob('./frozen/*/*.json')).map((path) => path.split('/')[2]);
  for (let version = 1; version < VERSION; version++) expect(versions).toContain(`v${version}`);
});

const sha256 = (value) => createHash('sha256').update(JSON.stringify(value)).digest('hex');

// What the frozen saves expect was recorded in minutes.
const minutes = (seconds) => seconds / MINUTE;

const journalInMinutes = (table) =>
  journalOf(table).map(([label, until, events]) => [
    label,
    minutes(until),
    events.map(([at, ...rest]) => [minutes(at), ...rest]),
  ]);

function tablesInMinutes({ book }, ruleset) {
  const tables = plain(book.tables);
  for (const { id, columns } of ruleset.tables)
    for (const { key } of columns.filter(({ kind }) => kind === 'duration'))
      for (const row of tables[id] ?? []) row[key] &&= minutes(row[key]);
  return tables;
}

function withSortedKeys(value) {
  if (Array.isArray(value)) return value.map(withSortedKeys);
  if (!value || typeof value !== 'object') return value;
  const keys = Object.keys(value).sort();
  return Object.fromEntries(keys.map((key) => [key, withSortedKeys(value[key])]));
}

function chartsOf({ campaign, game, state }) {
  const everyone = [...game.party, ...game.departed].map(({ id }) => id);
  const options = { from: -1, to: game.now, secrets: game.secrets, audience: 'gm' };
  const pointOf = ({ at, reading: { state: word, level, conditions } }) => [
    minutes(at),
    word,
    level,
    conditions.map(({ name, cause }) => [name, cause ?? null]),
  ];
  return [...finished(readTraces(historyOf(campaign, state.archive), everyone, options))].map(
    ([who, { points, servings, rolls }]) => [
      who,
      points.map(pointOf),
      servings.map(({ at }) => minutes(at)),
      rolls.map(minutes),
    ],
  );
}

/** How the game stands, in a form that does not depend on how it is stored. Needs a ruleset that works. */
function fingerprint(game, ruleset, readoutKeys) {
  const standing = standingInFormat1(game, ruleset, readoutKeys);
  standing.tables = tablesInMinutes(game, ruleset);
  return sha256(withSortedKeys(plain(standing))).slice(0, 12);
}

describe.each(Object.entries(FROZEN))('%s, with every rule made to throw,', (_path, save) => {
  const load = (stores) => loadCampaign(stores, save.id);
  const openers = {
    'from localStorage': (stores) => storesHolding(save, ['local'], stores).then(load),
    'from its backup': (stores) => restoreBackup(stores, fileOf(save.backup)),
  };

  async function opened(open) {
    const stores = memoryStores(withoutRules);
    const table = new TestTable(stores, openSession(stores, await open(stores)));
    // So that what is tested is what the upgrade stored.
    await table.reload();
    const { ruleset } = await CATALOGUE.find(({ id }) => id === table.campaign.rulesetId).load();
    return { table, ruleset };
  }

  it.each(Object.entries(openers))(
    'opens %s to the same party and journal, and undoes to the start',
    async (_title, open) => {
      const { table } = await opened(open);
      expect(likeFormat1(table.game.party, save.party)).toEqual(save.party);
      expect(sha256(journalInMinutes(table))).toBe(save.journalSha256);
      const { waitingFor = 'roll' } = save;
      expect(table.campaign.pending?.wait.for ?? null).toBe(waitingFor);
      while (table.campaign.journal.done.top.length > 0) expect(table.moves.undo()).toBeNull();
      expect(table.game.party).toEqual([]);
    },
  );

  // The first four saves record less.
  if (!save.undoing) return;

  it('opens to the same charts, and to the same game at every step of undo and redo', async () => {
    const { table, ruleset } = await opened(openers['from localStorage']);
    const stood = () => fingerprint(table.game, ruleset, save.readoutKeys);
    const after = (move) => move() ?? stood();
    expect(sha256(chartsOf(table))).toBe(save.chartsSha256);
    expect([stood(), ...save.undoing.slice(1).map(() => after(table.moves.undo))]).toEqual(save.undoing);
    // The action that was waiting is redone last, ahead of any entry that had been undone before it.
    const redoing = save.waitingFor ? save.undoing.toReversed().slice(1) : save.redoing;
    expect(redoing.map(() => after(table.moves.redo))).toEqual(redoing);
  });

  it('has house rules that load as the tables that it plays by', async () => {
    const { table, ruleset } = await opened(openers['from localStorage']);
    const book = await readHouseRules(fileOf(save.houseRules), ruleset, CATALOGUE);
    for (const each of ruleset.tables) expect(rowsOf(book, each)).toEqual(rowsOf(table.game.book, each));
    expect(book.switches).toMatchObject(table.game.book.switches);
  });
});
