import { describe, expect, it } from 'vitest';
import { plain } from '../../testing/table';
import { VARIANTS } from '../../testing/variants';
import { DAY, HOUR, NIGHT, WEEK } from '../clock';
import { draftGame, Simulation } from '../engine/simulation';
import { menuOf, usualServing } from '../rules/menu';
import { seededSource } from './estimates';
import { Stretches } from './stretches';

describe.each(VARIANTS)('$name', ({ sample }) => {
  it('a jump whose weeks are looked up ends just as one that is played in full, run after run', async () => {
    const table = await sample();
    const { ruleset } = table.state;
    const serving = usualServing(menuOf(ruleset, table.game.book)[0]);
    table.act(
      { do: 'habit', who: table.everyone.slice(1), routine: { serving }, every: 10 * DAY, first: HOUR },
      { do: 'habit', who: table.everyone, routine: { sleep: NIGHT }, every: DAY, first: 4 * HOUR },
    );
    const until = table.game.now + 12 * WEEK + HOUR;
    const dice = seededSource(1);
    const stretches = new Stretches(ruleset, seededSource(1));
    for (let run = 0; run < 8; run++) {
      const inFull = new Simulation(ruleset, draftGame(table.game), dice, true);
      inFull.playUntil(until);
      expect(plain(stretches.play(table.game, until))).toEqual(plain(inFull.game));
    }
  });
});
