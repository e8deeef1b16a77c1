import * as v from 'valibot';
import { type Campaign, campaignPages } from '../core/campaign';
import { MEGABYTE, parseObject, readText, type TextFile } from '../core/input/files';
import { pageKeys } from '../core/journal/journal';
import { sameJson } from '../core/plain';
import { Refusal, refuse } from '../core/refusal';
import type { Catalogue, Ruleset } from '../core/ruleset';
import { BACKUP_FORMAT } from './backup';
import { fromSideways } from './columns';
import { checked, migrate, rulesetFor } from './format';
import { unpack } from './page-codec';
import { isIntact, Pages } from './pages';
import { entriesSchema, eventsSchema, saveSchema, sidewaysSchema } from './schema';

export const BACKUP_LIMITS = { fileBytes: 50 * MEGABYTE, unpackedCharacters: 250 * MEGABYTE };

const DAMAGED_PAGE = 'A page of its journal is missing or garbled.';

function unpacked(text: string): string {
  try {
    return unpack(text);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(DAMAGED_PAGE);
  }
}

/** Opens every page now, so that none can fail in the middle of an undo a year later. */
function checkPages({ journal }: Campaign, pages: ReadonlyMap<string, string>, mostCharacters: number): void {
  let size = 0;
  for (const text of pages.values()) {
    size += unpacked(text).length;
    if (size > mostCharacters)
      refuse(`It unpacks to more than the limit of ${mostCharacters / MEGABYTE} MB.`);
  }
  const entryPages = new Map(
    [...journal.done.pages, ...journal.undone.pages].map((page) => [page.key, page]),
  );
  for (const [key, text] of pages) {
    const items = fromSideways(checked(sidewaysSchema, parseObject(unpacked(text))));
    const page = entryPages.get(key);
    if (!page) checked(eventsSchema, items);
    else {
      const entries = checked(entriesSchema, items);
      if (entries.length === 0 || !sameJson(pageKeys(entries.flatMap((entry) => entry.pages)), page.holds))
        refuse(DAMAGED_PAGE);
    }
  }
}

export async function readBackup(
  file: TextFile,
  catalogue: Catalogue,
  limits = BACKUP_LIMITS,
): Promise<{ savedAt: number; campaign: Campaign; pages: Pages; ruleset: Ruleset }> {
  const text = await readText(file, limits.fileBytes);
  if (!text.includes(BACKUP_FORMAT)) refuse('It is not a Nightcap backup.');
  const backup = parseObject(text);
  if (backup.format !== BACKUP_FORMAT) refuse('It is not a Nightcap backup.');
  const save = checked(saveSchema, migrate(backup.save, backup.version));
  const texts = checked(v.record(v.string(), v.string()), backup.pages);
  const pages = new Map(
    campaignPages(save.campaign).map((key) => [
      key,
      isIntact(key, texts[key]) ? texts[key] : refuse(DAMAGED_PAGE),
    ]),
  );
  checkPages(save.campaign, pages, limits.unpackedCharacters);
  return {
    savedAt: save.savedAt,
    campaign: save.campaign,
    pages: new Pages(pages),
    ruleset: await rulesetFor(save, catalogue),
  };
}
