import type { CSSProperties, ReactElement } from 'react';
import type { Level } from '../../display/tone';

/** The colour behind a card's banner. */
export function Wash({ level }: { level: Level }): ReactElement {
  return (
    <div className="card-wash banner" data-level={level}>
      <div className="mood-art" />
    </div>
  );
}

export function Headline({ state, level }: { state: string; level: Level }): ReactElement {
  return (
    <p className="card-state" data-level={level} style={{ '--letters': state.length } as CSSProperties}>
      <span className="level-mark" />
      {state}
    </p>
  );
}
