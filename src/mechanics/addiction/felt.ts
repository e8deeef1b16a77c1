import { formatEvery, WEEK } from '../../core/clock';
import type { Condition } from '../../core/game/events';
import type { Modifier } from '../../core/rules/mechanic';
import type { CleanCount, Dependency, Felt } from '../../core/rules/status';
import { counted } from '../../core/words';
import { lastKnownUse, secretStep, unrevealedUse } from './beliefs';
import { type Addiction, addictiveOf, type Level, levelOf, ratingOf, type User } from './state';

export const WITHDRAWAL = {
  id: 'withdrawal',
  name: 'Withdrawal',
  severity: 0.6,
  cue: 'Sweats, shakes, and one thought that will not leave.',
};

export function conditions(user: User): Condition[] {
  const { id, name } = WITHDRAWAL;
  const held: Condition[] = [];
  for (const { substance, secret, inWithdrawal } of user.state.addictions)
    if (inWithdrawal) held.push({ id, name, cause: addictiveOf(user, substance).name, secret });
  return held;
}

const PENALTIES = ['withdrawal', 'addiction'] as const;

export function modifiers(user: User, stat: string): Modifier[] {
  const found: Modifier[] = [];
  for (const addiction of user.state.addictions)
    for (const kind of PENALTIES) {
      if (kind === 'withdrawal' && !addiction.inWithdrawal) continue;
      const amount = user.rules.addiction.penalties[kind]?.(user, addiction, stat);
      if (!amount) continue;
      const cause = `${addictiveOf(user, addiction.substance).name} ${kind}`;
      found.push({ stat, amount, cause, secret: secretStep(user, addiction)?.secret ?? addiction.secret });
    }
  return found;
}

function dependency(user: User, addiction: Addiction): Felt['dependencies'][number] {
  const { substance, inWithdrawal, since } = addiction;
  const { name } = addictiveOf(user, substance);
  const countFrom = (start: number, needed: number): CleanCount => ({
    weeks: Math.floor(((user.frozenAt ?? user.now) - start) / WEEK),
    needed,
  });
  const shown = (
    called: string,
    { name: level, cue, craving, doses }: Level,
    clean: CleanCount | null,
  ): Dependency => ({
    name: called,
    level,
    cue: cue ?? '',
    craving: `Craves ${counted(doses, 'dose')} ${formatEvery(craving)}`,
    inWithdrawal,
    clean,
  });
  const level = levelOf(user, addiction);
  const actual = shown(name, level, countFrom(since, ratingOf(user, substance)));
  const unknown = shown('Something unknown', level, null);
  const known = lastKnownUse(user, addiction);
  if (!known || user.isSecret(addiction.secret)) return { actual, believed: [unknown] };
  const clean =
    unrevealedUse(user, addiction) === undefined ? actual.clean : countFrom(known.at, known.rating);
  const knownLevel = user.rules.addiction.levels.find(({ id }) => id === secretStep(user, addiction)?.from);
  return {
    actual,
    believed: knownLevel ? [shown(name, knownLevel, clean), unknown] : [shown(name, level, clean)],
  };
}

export const felt = (user: User): Partial<Felt> => ({
  headlines: user.state.addictions.some(({ inWithdrawal }) => inWithdrawal) ? [WITHDRAWAL] : [],
  dependencies: user.state.addictions.map((addiction) => dependency(user, addiction)),
});
