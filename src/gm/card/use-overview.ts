import { useMemo } from 'react';
import { project, upcomingFor } from '../../core/foresight/outlook';
import type { Character, Scene } from '../../core/game';
import type { Point } from '../../core/journal/timeline';
import { type Portrait, portraitOf } from '../../core/portrait';
import type { Insight, Scale, Upcoming } from '../../core/status';
import { indisposition, subjectOf } from '../../core/subject';
import { useRuleset } from '../app/contexts';
import { useSecretsHidden } from '../app/screen';

export type Overview = {
  portrait: Portrait;
  /** Why they cannot be served, if they cannot. */
  indisposed: string | null;
  /** Null while secrets are hidden. */
  insight: Insight | null;
};

/** How a character stands now. */
export function useOverview(character: Character, scene: Scene): Overview {
  const ruleset = useRuleset();
  const secretsHidden = useSecretsHidden();
  return useMemo(() => {
    const subject = subjectOf(ruleset, scene, character);
    return {
      portrait: portraitOf(ruleset, scene, character, secretsHidden ? 'table' : 'gm'),
      indisposed: indisposition(ruleset, subject),
      insight: secretsHidden ? null : ruleset.insight(subject),
    };
  }, [ruleset, scene, character, secretsHidden]);
}

export type Outlook = { projection: Point[]; upcoming: Upcoming[]; scale: Scale };

/** Where a character is heading. Null while secrets are hidden. */
export function useOutlook(character: Character, scene: Scene): Outlook | null {
  const ruleset = useRuleset();
  const secretsHidden = useSecretsHidden();
  return useMemo(() => {
    if (secretsHidden) return null;
    const projection = project(ruleset, scene, character);
    return {
      projection,
      upcoming: upcomingFor(ruleset, scene, character, projection),
      scale: ruleset.scale(subjectOf(ruleset, scene, character)),
    };
  }, [ruleset, scene, character, secretsHidden]);
}
