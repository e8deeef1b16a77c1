import { HOUR, sleepUntilMorning, timeUntilMorning } from '../clock';
import type { Campaign } from '../game/campaign';
import type { Character } from '../game/game';
import { newest } from '../journal/journal';
import { applyPatch } from '../journal/patch';
import { frozenAt } from '../rules/subject';
import { lastTranscript } from './revise';
import { withoutSleep } from './sleepless';

/** Those who were up when the newest action, finished or not, jumped through the night to the morning. */
export function keptUp(campaign: Campaign): Character[] {
  const action = campaign.pending ?? newest(campaign.journal.done);
  const transcript = lastTranscript(campaign);
  const [step, ...others] = transcript?.steps ?? [];
  // Playing the night again would lose whatever else the GM did in it.
  if (!action || step?.step !== 'advance' || others.length > 0 || transcript?.interventions.length) return [];
  const night = timeUntilMorning(action.at);
  if (step.until !== action.at + night || night <= HOUR || night > sleepUntilMorning(action.at)) return [];
  const { party } = applyPatch(campaign.game, action.patch);
  return withoutSleep(party).filter((character) => !character.sleep && frozenAt(character) === null);
}
