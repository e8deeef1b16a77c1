import type { SecretId } from '../../core/game';
import type { Effect } from '../../core/input/effects';
import { sum } from '../../core/plain';
import { type Runner, substanceOf } from './runner';
import { type Attribute, PAIN_TOLERANCE } from './stats';

export type ActiveEffect = Effect & { cause: string; secret?: SecretId };

export function effectsOn({ rules, state }: Runner, stat: string): ActiveEffect[] {
  return state.doses.flatMap(({ substance, phase, secret }) => {
    if (phase === 'waiting') return [];
    const { name, high, crash } = substanceOf(rules, substance);
    const cause = phase === 'lasting' ? name : `${name} crash`;
    return (phase === 'lasting' ? high : crash)
      .filter((effect) => effect.stat === stat)
      .map((effect) => ({ ...effect, cause, secret }));
  });
}

/** What the drugs add up to. Pain tolerance is not a boost: nitro alone gives more than a boost may. */
export function netChange(runner: Runner, stat: string): number {
  const net = sum(
    effectsOn(runner, stat)
      .filter(({ sets }) => !sets)
      .map(({ amount }) => amount),
  );
  return stat === PAIN_TOLERANCE ? net : Math.min(net, runner.rules.mostBoost);
}

/** What an attribute has been set to outright, which wins over every other modifier. */
export function setTo(runner: Runner, stat: string): number | null {
  const amounts = effectsOn(runner, stat)
    .filter(({ sets }) => sets)
    .map(({ amount }) => amount);
  return amounts.length > 0 ? Math.min(...amounts) : null;
}

export const adjusted = (runner: Runner, stat: Attribute['label'], base: number): number =>
  Math.max(1, setTo(runner, stat) ?? base + netChange(runner, stat));
