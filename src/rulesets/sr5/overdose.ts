import type { Serving } from '../../core/game';
import { sum } from '../../core/plain';
import type { Hazard, Turn } from '../../core/ruleset';
import { listed } from '../../core/words';
import { takeStun } from './damage';
import { adjusted } from './modifiers';
import { type Pool, rollPool } from './pools';
import { type Dose, type Runner, ratingOf, type Sr5, substanceOf } from './runner';
import { OVERLAPPING } from './stats';
import type { Substance } from './substances';

type Overlap = { dose: Dose; name: string; rating: number; shared: string[] };

function overlapsWith(runner: Runner, taken: Substance): Overlap[] {
  if (!taken.lasts) return [];
  return runner.state.doses.flatMap((dose) => {
    if (dose.phase === 'crashing') return [];
    const other = substanceOf(runner.rules, dose.substance);
    const shared = OVERLAPPING.filter((stat) =>
      [taken, other].every(({ high }) => high.some((effect) => effect.stat === stat)),
    );
    return other === taken || shared.length > 0
      ? [{ dose, name: other.name, rating: ratingOf(runner, other.id), shared }]
      : [];
  });
}

function damageOf(
  overlaps: readonly Overlap[],
  taken: Substance,
  rating: number,
): { damage: number; terms: string } {
  const all = [...overlaps, { name: taken.name, rating }];
  return {
    damage: sum(all.map((each) => each.rating)),
    terms: all.map((each) => `${each.name} ${each.rating}`).join(' + '),
  };
}

function resistance(runner: Runner): Omit<Pool, 'why'> {
  const body = adjusted(runner, 'Body', runner.sheet.body);
  const willpower = adjusted(runner, 'Willpower', runner.sheet.willpower);
  return { size: body + willpower, makeUp: `Body ${body} + Willpower ${willpower}` };
}

const notWaived = (overlaps: Overlap[], waived: readonly string[]): Overlap[] =>
  overlaps.filter(({ dose }) => !waived.includes(dose.substance));

export function overdoseHazard(
  runner: Runner,
  { substance, options }: Serving,
  waived: readonly string[],
): Hazard | null {
  const taken = substanceOf(runner.rules, substance);
  const overlaps = overlapsWith(runner, taken);
  if (overlaps.length === 0) return null;
  const counting = notWaived(overlaps, waived);
  const { damage, terms } = damageOf(
    counting,
    taken,
    taken.rating ?? Number(options.rating ?? ratingOf(runner, substance)),
  );
  const { size, makeUp } = resistance(runner);
  return {
    title: 'This would be an overdose',
    summary:
      counting.length === 0
        ? 'No overlap counts, so there is no overdose.'
        : `${damage} Stun (${terms}), less the hits of ${size} dice (${makeUp}).`,
    causes: overlaps.map(({ dose, name, shared }) => ({
      id: dose.substance,
      secret: dose.secret,
      label: dose.substance === substance ? `Already on ${name}` : `${name} also changes ${listed(shared)}`,
    })),
  };
}

export function overdose(turn: Turn<Sr5>, taken: Substance, waived: readonly string[]): void {
  const overlaps = notWaived(overlapsWith(turn, taken), waived);
  if (overlaps.length === 0) return;
  const { damage, terms } = damageOf(overlaps, taken, ratingOf(turn, taken.id));
  // An overdose against a secret dose would tell of it, however openly the new one was taken.
  const secret = turn.secret ?? overlaps.find(({ dose }) => turn.isSecret(dose.secret))?.dose.secret;
  turn.onAccountOf(secret, () => {
    const { hits, working } = rollPool(turn, {
      why: `Resist an overdose of ${damage} Stun`,
      ...resistance(turn),
    });
    turn.log({
      kind: 'news',
      text: hits >= damage ? 'Shrugs off an overdose' : `Overdoses, for ${damage - hits} Stun`,
      working: `${terms} = ${damage}; ${working}`,
    });
    takeStun(turn, damage - hits, 'the overdose');
  });
}
