import { mostAt } from '../../core/design/most';
import { refuse } from '../../core/refusal';
import { type Clause, clausesOf } from './clauses';
import { type Head, readHead } from './head';
import { withoutMarkup } from './markup';
import { sectionsOf } from './sections';
import { type Span, splitInterval, trimmed } from './times';

export const MOST_CHARACTERS = 20_000;
const MOST_STAGES = mostAt(['substances', 0, 'stages']);

export type BlockStage = { interval: Span | null; clauses: Clause[] };

/** What a stat block says, whatever rules it will be played under. */
export type StatBlock = Head & { stages: BlockStage[] };

function readStage(text: string): BlockStage {
  const { interval, rest } = splitInterval(text);
  return { interval, clauses: clausesOf(trimmed(rest)) };
}

/** Reads a Pathfinder 2e poison or drug, as books, sites and Foundry write it. */
export function readStatBlock(pasted: string): StatBlock {
  if (pasted.length > MOST_CHARACTERS)
    refuse(
      `That is too long: the limit is ${MOST_CHARACTERS.toLocaleString('en')} characters. Paste one stat block.`,
    );
  const { head, stages, after, isMisnumbered } = sectionsOf(withoutMarkup(pasted));
  if (stages.length > MOST_STAGES)
    refuse(`It has ${stages.length} stages, and there can be at most ${MOST_STAGES}.`);
  const empty = stages.indexOf('');
  if (empty >= 0) refuse(`Stage ${empty + 1} is empty. The text may have been cut short.`);
  const block = { ...readHead(head), stages: stages.map(readStage) };
  if (isMisnumbered)
    block.notes.push('The stages are not numbered 1, 2, 3 and so on. They are taken in the order given.');
  if (after)
    block.notes.push(
      `What follows the last stage is left out: “${after.length > 200 ? `${after.slice(0, 200)}…` : after}”`,
    );
  return block;
}
