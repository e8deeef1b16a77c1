import fc from 'fast-check';
import { expect } from 'vitest';
import { answerRange } from '../core/dice';
import { dialsOf, menuOf, subjectOf } from '../core/subject';

const KINDS = [
  'serve',
  'serve',
  'serve',
  'round',
  'round',
  'wait',
  'wait',
  'wait',
  'jump',
  'sleep',
  'wake',
  'habit',
  'offer',
  'overrule',
  'switch',
  'dice',
  'secret',
  'npc',
  'undo',
  'redo',
];

/** Plays that fit any ruleset: a kind of move, and three numbers that choose among whatever the game then offers. */
export const playsOf = (kinds = KINDS) =>
  fc.array(fc.record({ kind: fc.constantFrom(...kinds), picks: fc.tuple(fc.nat(), fc.nat(), fc.nat()) }), {
    minLength: 8,
    maxLength: 30,
  });

export const plays = playsOf();

export const SEEDED = { seed: 2027, numRuns: 25 };

export const pick = (items, number) => items[number % items.length];

export function servingOf(item) {
  const options = item.fields.map(({ key, initial, min }) => [key, initial ?? Math.max(min, 4)]);
  return { substance: item.id, options: Object.fromEntries(options) };
}

function overrule({ ruleset, campaign: { game } }, character, b, c) {
  const { field, value } = pick(dialsOf(ruleset, subjectOf(ruleset, game, character)), b);
  const choices = {
    toggle: () => !value,
    choice: () => pick(field.options, c).id,
    duration: () => c % 90,
    number: () => Math.min(field.max, field.min + (c % 12)),
  };
  return { do: 'overrule', who: character.id, dial: field.label, value: choices[field.kind]() };
}

function actionFor(table, { kind, picks: [a, b, c] }) {
  const { ruleset } = table.state;
  const { game } = table;
  const character = pick(game.party, a);
  const who = [character.id];
  const serving = servingOf(pick(menuOf(ruleset, game.book), b));
  switch (kind) {
    case 'serve':
      return { do: 'serve', who, serving };
    case 'secret':
      return { do: 'serve', who, serving, secret: true };
    case 'round':
      return { do: 'serve', who: table.everyone, serving };
    case 'wait':
      return { do: 'advance', minutes: 1 + (b % 130) };
    case 'jump':
      return { do: 'advance', minutes: 1 + (b % (ruleset.recentMinutes * 2)) };
    case 'sleep':
      return { do: 'sleep', who, minutes: 1 + (b % 600) };
    case 'wake':
      return { do: 'wake', who };
    case 'habit':
      return {
        do: 'habit',
        who,
        routine: c % 3 ? { serving } : { sleep: 480 },
        every: Math.ceil(ruleset.recentMinutes / (2 + (c % 9))),
        first: 1 + (c % 200),
      };
    case 'offer': {
      const [offer] = ruleset.insight(subjectOf(ruleset, game, character)).offers;
      return offer && { do: offer.serving ? 'serve' : 'command', who, ...offer };
    }
    case 'overrule':
      return overrule(table.state, character, b, c);
    case 'switch': {
      const id = pick(ruleset.switches, b)?.id;
      return (
        id && {
          do: 'rules',
          label: 'Switch',
          book: { ...game.book, switches: { ...game.book.switches, [id]: !game.book.switches[id] } },
        }
      );
    }
    case 'dice':
      return {
        do: 'edit',
        who: character.id,
        character: { ...character, dice: character.dice === 'app' ? 'table' : 'app' },
      };
    case 'npc':
      return {
        do: 'add',
        characters: [
          { name: `NPC ${b % 100}`, role: 'npc', sheet: pick(Object.values(ruleset.stockSheets), c) },
        ],
      };
  }
}

/** Makes one play to its end, giving a few real dice by hand. `between` runs whenever the campaign has been saved. */
export async function makePlay(table, play, between = async () => {}) {
  if (play.kind === 'undo') {
    if (table.campaign.journal.done.top.at(-1).number > 1) table.moves.undo();
  } else if (play.kind === 'redo') table.moves.redo();
  else {
    const action = actionFor(table, play);
    if (action) table.act(action);
  }
  for (let answers = 0; table.campaign.pending; ) {
    const { wait } = table.campaign.pending;
    if (wait.for !== 'breath') await between();
    if (wait.for !== 'roll') expect(table.moves.goOn()).toBeNull();
    else if (answers++ >= 4) expect(table.moves.rollTheRest()).toBeNull();
    else {
      const { min, max } = answerRange(wait.request);
      table.answer(min + ((play.picks[2] + answers * 7) % (max - min + 1)));
    }
  }
  await between();
}

export async function makePlays(table, list, between) {
  for (const play of list) await makePlay(table, play, between);
}
