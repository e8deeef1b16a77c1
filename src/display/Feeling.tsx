import type { ReactElement } from 'react';
import type { PlayerView } from '../sharing/view';
import { Face } from './Face';
import { likenessOf } from './faces';
import { feelOf } from './feel';
import { headlined } from './headline';
import { Gauge } from './Meter';

/** The top of a player's page: their face, their state, and how it feels. */
export function Feeling({ view, picture }: { view: PlayerView; picture?: string }): ReactElement {
  const { rulesetId, face } = view;
  // The cue is for the state, and an addiction has a section of its own.
  const portrait = headlined({ ...view.portrait, dependencies: [] });
  const { state, conditions, cue } = portrait;
  return (
    <div {...feelOf(portrait)} className="feel feeling banner">
      <div className="mood-art" />
      <div className="feel-tide" />
      <Face likeness={{ ...likenessOf(rulesetId, face.id, face), picture }} />
      <p key={state} className="feel-state">
        <span className="level-mark" />
        {state}
      </p>
      {cue && <p className="max-w-xs text-lg leading-snug text-balance italic">{cue}</p>}
      {conditions.length > 0 && (
        <ul className="flex flex-wrap justify-center gap-1.5">
          {conditions.map((condition) => (
            <li key={condition} className="chip py-0.5 text-sm">
              {condition}
            </li>
          ))}
        </ul>
      )}
      {!portrait.gaugesAddiction && <Gauge portrait={portrait} className="feel-gauge h-3 w-3/4" />}
    </div>
  );
}
