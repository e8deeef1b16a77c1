import { DAY, DEFAULT_START, HOUR, MINUTE, NIGHT } from '../src/core/clock.ts';
import { newCampaign } from '../src/core/game/campaign.ts';
import { act, goOn } from '../src/core/play/play.ts';
import { menuOf, usualServing } from '../src/core/rules/menu.ts';
import { CATALOGUE } from '../src/rulesets/catalogue.ts';

const PARTY_SIZE = 12;

/** Twelve of a ruleset's sample characters, played through the engine alone. */
export async function seatParty(rulesetId, archive) {
  const { ruleset } = await CATALOGUE.find(({ id }) => id === rulesetId).load();
  const table = {
    ruleset,
    campaign: newCampaign(ruleset, { id: 'bench', name: 'Benchmark', start: DEFAULT_START, seed: 1 }),
    play(...actions) {
      table.campaign = act(table.campaign, actions, { ruleset, archive }).campaign;
      while (table.campaign.pending) table.campaign = goOn(table.campaign, { ruleset, archive }).campaign;
    },
  };
  const { party } = ruleset.sample;
  table.play({
    do: 'add',
    characters: Array.from({ length: PARTY_SIZE }, (_, seat) => ({
      name: `Guest ${seat + 1}`,
      sheet: party[seat % party.length].sheet,
    })),
  });
  return Object.assign(table, { who: table.campaign.game.party.map(({ id }) => id) });
}

/** The ruleset that runs over weeks is served alcohol, because rounds of its first drug would kill the party. */
export function houseRound({ ruleset, campaign }) {
  const menu = menuOf(ruleset, campaign.game.book);
  return usualServing(menu.find(({ id }) => id === 'alcohol') ?? menu[0]);
}

/** Evenings of eight rounds, twenty minutes apart, each followed by the rest of the day. */
export function playEvenings(table, entries) {
  const serving = houseRound(table);
  const [rounds, gap] = [8, 20 * MINUTE];
  // Years of daily drinking would leave the whole party in a coma, with nothing left to measure.
  const { book } = table.campaign.game;
  if ('noAddiction' in book.switches)
    table.play({
      do: 'rules',
      label: 'Switch',
      book: { ...book, switches: { ...book.switches, noAddiction: true } },
    });
  for (let round = 1; round <= entries / 2; round++) {
    table.play({ do: 'serve', who: table.who, serving });
    // The last evening stops at its fifth round, so that long and short campaigns open on the same kind of scene.
    table.play({
      do: 'advance',
      seconds: (entries / 2 - round) % rounds === 5 ? DAY - (rounds - 1) * gap : gap,
    });
  }
  table.campaign.settings = { ...table.campaign.settings, serving };
}

/** Each runner takes psyche daily and sleeps nightly. They are hardy enough to last ten years, so that the work does not tail off. */
export function startDowntime(table) {
  const { who, campaign } = table;
  for (const { id, name, sheet } of campaign.game.party)
    table.play({ do: 'edit', who: id, character: { name, sheet: { ...sheet, willpower: 12, logic: 12 } } });
  table.play(
    {
      do: 'habit',
      who,
      routine: { serving: { substance: 'psyche', options: {} } },
      every: DAY,
      first: MINUTE,
    },
    { do: 'habit', who, routine: { sleep: NIGHT }, every: DAY, first: 4 * HOUR },
  );
  table.campaign.settings = { ...table.campaign.settings, stopForAlerts: false };
}
