import type { DesignInput } from '../../core/design/schema';
import type { Mechanic, Subject } from '../../core/rules/mechanic';
import { defineRuleset, type Ruleset } from '../../core/rules/ruleset';
import type { Scale, Standing } from '../../core/rules/status';
import { addictionStagesOn, type WithStages } from '../addiction-stages/state';
import { cures } from '../affliction/cures';
import { madeUp } from '../affliction/made-up';
import { afflictions } from '../affliction/mechanic';
import { stagesOn } from '../affliction/state';
import { namedConditions } from '../conditions/mechanic';
import { stash } from '../stash/mechanic';
import { DRUNKENNESS, tally } from '../tally/mechanic';
import { stateOn, tallyScale, tallyStanding, type WithTally } from '../tally/state';
import { byClock, byStages, onDose } from './addiction';

type Designed = WithTally & WithStages;

export const conditions = namedConditions<Designed>(stateOn, stagesOn, addictionStagesOn);

/** Rules with no tally are gauged by the worst thing that is true of a character. */
const BANDS = ['Fine', 'Touched', 'Impaired', 'Stricken', 'Down'].map((name) => ({
  id: name.toLowerCase(),
  name,
}));
const BY_SEVERITY: Scale = { label: 'Condition', bands: BANDS };
const CLEAR = { name: 'Clear', severity: 0, cue: 'Your head is clear.' };

function standingBySeverity(subject: Subject<Designed>): Standing {
  const { name, severity, cue } = conditions.worst(subject) ?? CLEAR;
  const band = severity === 1 ? 4 : Math.min(3, Math.ceil(severity * 4));
  return { state: { id: name, name }, level: band, band, gauge: BANDS[band], severity, cue };
}

const nightlySleep: Mechanic = {
  id: 'nightlySleep',
  sleep: { advice: 'Without a full night, damage and lasting conditions never clear.', onWake() {} },
};

type Definition = Pick<Ruleset, 'id' | 'sample'> & {
  design: DesignInput;
  /** What scenarios check, given what the weekly clock reads. */
  readout(subject: Subject<Designed>, clock: Record<string, unknown>): Record<string, unknown>;
};

/** A ruleset that is data throughout. */
export function designedRuleset({ readout, ...definition }: Definition): Ruleset {
  const clock: Mechanic<Designed> = {
    ...byClock,
    readout: (subject) => readout(subject, byClock.readout?.(subject) ?? {}),
  };
  return defineRuleset<Designed>({
    ...definition,
    credit: '',
    stockSheets: { lightweight: {}, average: {}, hardened: {} },
    sheet: () => [],
    mechanics: [
      madeUp,
      tally(onDose),
      afflictions(onDose),
      conditions.mechanic,
      cures(DRUNKENNESS),
      clock,
      byStages,
      nightlySleep,
      stash,
    ] as Mechanic<Designed>[],
    scale: (subject) => (subject.compiled.design.tally ? tallyScale(subject) : BY_SEVERITY),
    standing: (subject) =>
      subject.compiled.design.tally ? tallyStanding(subject) : standingBySeverity(subject),
  });
}
