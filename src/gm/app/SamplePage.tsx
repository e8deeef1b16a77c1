import { type ReactElement, useEffect, useRef, useState } from 'react';
import { messageOf } from '../../core/refusal';
import { createSample } from '../../store/library';
import { usePlaces } from './contexts';
import { enterNew } from './opening';
import { Trouble } from './Trouble';

/** Makes a campaign from a ruleset's sample party, and moves to that campaign's own address. */
export function SamplePage({ rulesetId }: { rulesetId: string }): ReactElement | null {
  const places = usePlaces();
  const [problem, setProblem] = useState<string | null>(null);
  const hasStarted = useRef(false);
  useEffect(() => {
    if (hasStarted.current) return;
    hasStarted.current = true;
    createSample(places, rulesetId).then(
      (loaded) => enterNew(loaded, 'replace'),
      (error) => setProblem(messageOf(error)),
    );
  }, [places, rulesetId]);
  return problem ? <Trouble title="That sample did not open">{problem}</Trouble> : null;
}
