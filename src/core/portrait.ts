import { showCondition } from './events';
import { type Character, isSecret, type Scene, type SecretId } from './game';
import { feltReading } from './journal/timeline';
import type { Ruleset } from './ruleset';
import type { CleanCount, Track } from './status';
import { readingOf, subjectOf } from './subject';

export type ShownStat = {
  label: string;
  short: string;
  value: string;
  base: number | null;
  parts: { cause: string; effect: string }[];
};

export type ShownDependency = {
  name: string;
  level: string;
  cue: string;
  craving: string;
  inWithdrawal: boolean;
  /** Null when the character does not know what they are hooked on. */
  clean: CleanCount | null;
};

/** How a character stands, ready to draw. Each field is listed by hand, so nothing gets in by accident. */
export type Portrait = {
  name: string;
  state: string;
  severity: number;
  band: number;
  bands: string[];
  conditions: string[];
  cue: string;
  stats: ShownStat[];
  reminders: string[];
  tracks: Track[];
  dependencies: ShownDependency[];
};

const UNKNOWN = 'Unknown cause';

/** For the `table`, what is felt shows and any secret cause does not. */
export function portraitOf(
  ruleset: Ruleset,
  scene: Scene,
  character: Character,
  audience: 'gm' | 'table',
): Portrait {
  const subject = subjectOf(ruleset, scene, character);
  const secrets = audience === 'gm' ? [] : scene.secrets;
  const hidden = (secret: SecretId | undefined): boolean => isSecret(secrets, secret);
  const { state, band, conditions } = feltReading(readingOf(ruleset, subject), secrets);
  const { severity, cue, stats, reminders, tracks, dependencies } = ruleset.felt(subject);
  return {
    name: character.name,
    state,
    severity,
    band,
    bands: ruleset.scale(subject).bands.map(({ name }) => name),
    conditions: conditions.map(showCondition).filter((condition) => condition !== state),
    cue: ruleset.unconscious?.(subject)
      ? 'You are dead to the world.'
      : character.sleep
        ? 'You are asleep.'
        : cue,
    stats: stats.map(({ label, short, value, base, parts }) => ({
      label,
      short: short ?? label,
      value,
      base: base ?? null,
      parts: parts.map(({ cause, effect, secret }) => ({ cause: hidden(secret) ? UNKNOWN : cause, effect })),
    })),
    reminders: reminders.filter(({ secret }) => !hidden(secret)).map(({ text }) => text),
    tracks: tracks.map(({ label, filled, size }) => ({ label, filled, size })),
    dependencies: dependencies.map(
      ({ name, level, cue: levelCue, craving, inWithdrawal, clean, believedClean, secret }) => ({
        name: hidden(secret) ? 'Something unknown' : name,
        level,
        cue: levelCue,
        craving,
        inWithdrawal,
        clean: hidden(secret) ? null : audience === 'gm' ? clean : believedClean,
      }),
    ),
  };
}
