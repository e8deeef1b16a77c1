import type { Action, CharacterInput } from '../core/engine/actions';
import type { Game, Serving } from '../core/game';
import type { Field, Values } from '../core/input/fields';
import { refuse } from '../core/refusal';
import type { MenuItem, Ruleset } from '../core/ruleset';
import { menuOf, newcomerFields } from '../core/subject';
import type { Scenario, ScenarioStep } from './format';

/** A scenario writes a list as a map, `{ "jazz": "Mild" }`: the item's first field, then its second or all the rest. */
function listFromMap({ fields: [first, second] }: Extract<Field, { kind: 'list' }>, map: object): unknown[] {
  return Object.entries(map).map(([key, rest]) => ({
    [first?.key ?? '']: key,
    ...(typeof rest === 'object' ? rest : { [second?.key ?? '']: rest }),
  }));
}

export function characterFrom(
  member: Scenario['party'][number],
  ruleset: Ruleset,
  game: Game,
): CharacterInput {
  const sheet: Record<string, unknown> = { ...member };
  for (const field of newcomerFields(ruleset, game.book)) {
    const value = sheet[field.key];
    if (field.kind === 'list' && value && typeof value === 'object' && !Array.isArray(value))
      sheet[field.key] = listFromMap(field, value);
  }
  return { name: member.name, dice: 'table', sheet };
}

function servingFrom(
  menu: readonly MenuItem[],
  { substance, ...options }: Values,
): { serving: Serving; secret?: boolean } {
  const item =
    substance === undefined ? menu.find(({ generic }) => generic) : menu.find(({ id }) => id === substance);
  if (!item)
    refuse(substance === undefined ? 'It names no substance.' : `“${substance}” is not on the menu.`);
  return { serving: { substance: item.id, options }, secret: item.secret };
}

export function actionFrom(step: ScenarioStep, ruleset: Ruleset, game: Game): Action {
  const { do: verb, who: names = [], rolls: _rolls, expect: _expect, ...rest } = step;
  // The engine checks these as it would any other input.
  const { minutes, every, first, sleep, ...options } = rest as Values &
    Record<'minutes' | 'every' | 'first' | 'sleep', number>;
  const who = names.map(
    (name) =>
      game.party.find((character) => character.name === name)?.id ??
      refuse(`There is no “${name}” in the party.`),
  );
  const menu = menuOf(ruleset, game.book);
  switch (verb) {
    case 'advance':
      return { do: 'advance', minutes };
    case 'serve':
      return { do: 'serve', who, ...servingFrom(menu, options) };
    case 'sleep':
      return { do: 'sleep', who, minutes };
    case 'wake':
      return { do: 'wake', who };
    case 'habit': {
      if (sleep !== undefined) return { do: 'habit', who, every, first, routine: { sleep } };
      const { serving, secret } = servingFrom(menu, options);
      return { do: 'habit', who, every, first, secret, routine: { serving } };
    }
    default:
      return { do: 'command', who, command: verb, options };
  }
}
