import { type Dial, timerDial } from '../../core/dials';
import { optionsOf } from '../../core/input/fields';
import { type Felt, type Insight, type Modifier, summedStat } from '../../core/status';
import { ABILITIES, type Drinker, depthOf, feltDepth, nameAt, saveTarget } from './drinker';
import { NOTHING } from './part-drinks';
import { SOBER } from './tables';

export function felt(drinker: Drinker): Felt {
  const { rules, sheet } = drinker;
  const depth = feltDepth(drinker);
  const row = rules.states[depth - 1];
  const nothing = { tracks: [], dependencies: [] };
  if (!row)
    return {
      ...nothing,
      severity: 0,
      cue: 'Steady as a rock, so far as you can tell.',
      stats: [],
      reminders: [],
    };

  const by = (amount: number): Modifier[] => [{ cause: row.name, amount }];
  const abilities = ABILITIES.filter(({ key }) => key !== 'cha' || !sheet.bard || row.cha > 0);
  const injury =
    row.injury &&
    `Losing the bonus hit points calls for a Dexterity check against an injury of ${row.injury}, felt once sober.`;
  return {
    ...nothing,
    severity: depth / rules.states.length,
    cue: row.cue ?? '',
    stats: [
      ...summedStat({ label: 'To hit', short: 'Hit' }, null, by(row.toHit)),
      ...summedStat({ label: 'Hit points', short: 'HP' }, null, by(row.hitPoints)),
      ...abilities.flatMap(({ key, label, short }) => summedStat({ label, short }, sheet[key], by(row[key]))),
    ],
    reminders: [row.reminder, row.hitPoints > 0 ? injury : null].flatMap((text) => (text ? [{ text }] : [])),
  };
}

export function insight(drinker: Drinker): Insight {
  const { inHand } = drinker.state;
  const summary = `saves on ${saveTarget(drinker).target}${inHand === NOTHING ? '' : ` · ${inHand} drunk`}`;
  return { summary, upcoming: [], offers: [], strips: [] };
}

export function dials({ rules, state, now }: Drinker): Dial[] {
  const options = [{ id: SOBER, label: SOBER }, ...optionsOf(rules.states)];
  const nameOf = (id: string): string => nameAt(rules, depthOf(rules, id));
  const stateDial: Dial = {
    field: { kind: 'choice', key: 'felt', label: 'State', options },
    value: state.felt ?? SOBER,
    set(id) {
      state.felt = id === SOBER ? null : String(id);
      state.sobersAt = null;
    },
  };
  const onsetDials = state.onsets.flatMap((onset): Dial[] => [
    ...timerDial(onset, 'at', `${nameOf(onset.state)} takes hold in`, now),
    {
      field: { kind: 'toggle', key: 'coming', label: `${nameOf(onset.state)} is on its way` },
      value: true,
      set(coming) {
        state.onsets = state.onsets.filter((each) => coming || each !== onset);
      },
    },
  ]);
  return [
    stateDial,
    ...onsetDials,
    ...timerDial(state, 'sobersAt', 'Sobers by one state in', now),
    ...timerDial(state, 'lapsesAt', 'Part-drink lapses in', now),
  ];
}
