import { type Time, WEEK } from '../../core/clock';
import type { SecretId } from '../../core/game/game';
import { type Addiction, addictiveOf, type Clock, ratingOf, type User, type UserTurn } from './state';

type Use = { at: Time; rating: number };

/** Records a dose. One taken in secret leaves what the character believes as it was. */
export function noteUse(turn: UserTurn, record: Clock | Addiction): void {
  const { now, secret } = turn;
  const rating = ratingOf(turn, record.substance);
  record.since = now;
  if (secret !== undefined && turn.isSecret(secret)) {
    const earlier = record.secretUses?.filter((use) => use.secret !== secret) ?? [];
    record.secretUses = [...earlier, { secret, at: now, rating }];
    return;
  }
  record.secretUses = undefined;
  record.knownSince = now;
  record.knownRating = rating;
  record.secret = undefined;
}

/** The latest dose that the character knows of, or null if they know of none. */
export function lastKnownUse(user: User, record: Clock | Addiction): Use | null {
  const revealed = record.secretUses?.findLast(({ secret }) => !user.isSecret(secret));
  return (
    revealed ?? (user.isSecret(record.secret) ? null : { at: record.knownSince, rating: record.knownRating })
  );
}

/** The secret of the latest dose that the character knows nothing of. */
export const unrevealedUse = (user: User, record: Clock | Addiction): SecretId | undefined =>
  record.secretUses?.findLast(({ secret }) => user.isSecret(secret))?.secret;

/** The secret that keeps a clock running, if the doses that the character knows of would not. */
export function secretBehind(user: User, clock: Clock): SecretId | undefined {
  const known = lastKnownUse(user, clock);
  const cleanWeeks = known ? Math.ceil((user.now - known.at) / WEEK) - 1 : Infinity;
  return cleanWeeks >= addictiveOf(user, clock.substance).threshold ? unrevealedUse(user, clock) : undefined;
}

/** The first worsening of an addiction that is still a secret. */
export const secretStep = (
  user: User,
  { secretSteps }: Addiction,
): { secret: SecretId; from: string } | undefined => secretSteps?.find(({ secret }) => user.isSecret(secret));
