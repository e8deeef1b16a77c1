import { refuse } from '../core/refusal';
import { type Found, factsFrom } from './facts';

const ABILITIES = {
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  dex: 'Dexterity',
  cha: 'Charisma',
};

const at = (root: unknown, path: string): unknown =>
  path
    .split('.')
    .reduce(
      (node, key) =>
        typeof node === 'object' && node !== null ? (node as Record<string, unknown>)[key] : undefined,
      root,
    );

/** Foundry before version 10 called it `data`. */
const systemOf = (document: unknown): unknown => at(document, 'system') ?? at(document, 'data');

/** A score of 0 is one that was never filled in. */
const scores = (system: unknown, group: string): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(ABILITIES).map(([key, name]) => [name, Number(at(system, `${group}.${key}.value`)) || '']),
  );

function dnd5eFacts(actor: unknown, system: unknown): Record<string, unknown> {
  const listed = at(actor, 'items');
  const items: unknown[] = Array.isArray(listed) ? listed : [];
  const ofType = (type: string): unknown[] => items.filter((item) => at(item, 'type') === type);
  // New files give the id of an item here, and old ones the name.
  const race = at(system, 'details.race');
  const raceItem = items.find((item) => race && at(item, '_id') === race) ?? ofType('race')[0];
  const classes = ofType('class').map((item) => ({
    name: String(at(item, 'name')),
    level: at(systemOf(item), 'levels'),
  }));
  return {
    ...scores(system, 'abilities'),
    Race: at(raceItem, 'name') ?? race,
    Weight: at(system, 'details.weight'),
    Class: classes.map(({ name }) => name).join(' / '),
    Level: classes.length === 1 ? classes[0]?.level : '',
    Bard: classes.some(({ name }) => /^bard$/i.test(name)) ? 'yes' : '',
  };
}

const oseFacts = (system: unknown): Record<string, unknown> => ({
  ...scores(system, 'scores'),
  'Save vs. poison': Number(at(system, 'saves.death.value')) || '',
  Class: at(system, 'details.class'),
  Level: at(system, 'details.level'),
  'Armour class': at(system, 'ac.value'),
  Movement: at(system, 'movement.base'),
});

export function readFoundryActor(actor: unknown): Found {
  const system = systemOf(actor);
  const isDnd5e = at(system, 'abilities.con') !== undefined;
  if (!isDnd5e && at(system, 'saves.death') === undefined)
    refuse('It is JSON, but not a Foundry actor for dnd5e or OSE.');
  const facts = factsFrom({
    Name: at(actor, 'name'),
    'Played by': ['npc', 'monster'].includes(String(at(actor, 'type'))) ? 'npc' : '',
    ...(isDnd5e ? dnd5eFacts(actor, system) : oseFacts(system)),
  });

  // Ready-made characters are named like "Riswynn (Dwarf Rogue)".
  const [whole, name, tag] = /^(.+?)\s*\((.+)\)$/.exec(String(facts.Name)) ?? [];
  if (!name || !facts.Class || !tag?.includes(String(facts.Class))) return { facts, notes: [] };
  return { facts: { ...facts, Name: name }, notes: [`Name: read “${whole}” as ${name}.`] };
}
