import { useMemo } from 'react';
import { type Projection, project, upcomingFor } from '../../core/foresight/outlook';
import type { Character } from '../../core/game';
import { type Portrait, portraitOf } from '../../core/portrait';
import type { Insight, Scale } from '../../core/status';
import { indisposition, subjectOf } from '../../core/subject';
import { useRuleset, useScene } from '../app/contexts';
import { useSecretsHidden } from '../app/screen';

export type Overview = {
  portrait: Portrait;
  /** Why they cannot be served, if they cannot. */
  indisposed: string | null;
  /** What only the GM may know. Null while secrets are hidden. */
  behindScreen: (Insight & { projection: Projection; scale: Scale }) | null;
};

export function useOverview(character: Character): Overview {
  const ruleset = useRuleset();
  const scene = useScene();
  const secretsHidden = useSecretsHidden();
  return useMemo(() => {
    const subject = subjectOf(ruleset, scene, character);
    const portrait = portraitOf(ruleset, scene, character, secretsHidden ? 'table' : 'gm');
    const indisposed = indisposition(ruleset, subject);
    if (secretsHidden) return { portrait, indisposed, behindScreen: null };
    const projection = project(ruleset, scene, character);
    const upcoming = upcomingFor(ruleset, scene, character, projection);
    return {
      portrait,
      indisposed,
      behindScreen: { ...ruleset.insight(subject), upcoming, projection, scale: ruleset.scale(subject) },
    };
  }, [ruleset, scene, character, secretsHidden]);
}
