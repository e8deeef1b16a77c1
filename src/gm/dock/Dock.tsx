import { type ReactElement, type ReactNode, useState } from 'react';
import { newest } from '../../core/journal/journal';
import { lastTranscript } from '../../core/revise';
import { Button } from '../../ui/Button';
import { useBorrowedFocus } from '../../ui/use-borrowed-focus';
import { useMoves, useSession } from '../app/contexts';
import { useVeil } from '../app/use-veil';
import { DicePad } from './DicePad';
import { LastRolls } from './LastRolls';
import { Report, reportable } from './Report';
import { Stop } from './Stop';

function Frame({
  label,
  urgent,
  children,
}: {
  label: string;
  urgent?: boolean;
  children: ReactNode;
}): ReactElement {
  const takeFocus = useBorrowedFocus();
  return (
    <section
      ref={urgent ? takeFocus : undefined}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and takes the focus when it needs an answer
      tabIndex={0}
      aria-label={label}
      className={`panel relative mx-2 mt-2 flex flex-col gap-2 overflow-y-auto p-3 -outline-offset-1 [grid-area:dock] lg:mt-0 lg:mr-3 lg:mb-2 lg:ml-0 lg:max-h-[62dvh] ${urgent ? 'max-h-[60dvh] border-brass' : 'max-h-[32dvh]'}`}
    >
      {children}
    </section>
  );
}

/** Whatever wants the GM's attention now: a die, a stop, or the report of what just happened. */
export function Dock(): ReactElement | null {
  const campaign = useSession((state) => state.campaign);
  const moves = useMoves();
  const veil = useVeil();
  const [dismissed, setDismissed] = useState<object | null>(null);
  const { pending } = campaign;

  if (pending?.wait.for === 'roll') {
    return (
      <Frame label="Dice pad" urgent>
        <DicePad {...pending.wait} />
      </Frame>
    );
  }
  if (pending?.wait.for === 'gm') {
    return (
      <Frame label="The jump has stopped" urgent>
        <Stop pending={pending} />
      </Frame>
    );
  }
  if (pending) {
    return (
      <Frame label="Time is passing" urgent>
        <h2 className="text-lg">Time is passing…</h2>
        <Button onClick={moves.undo}>Cancel</Button>
      </Frame>
    );
  }

  const entry = newest(campaign.journal.done);
  const transcript = lastTranscript(campaign);
  if (!entry || !transcript || transcript === dismissed || !veil.shows(entry)) return null;
  const digests = reportable(entry, transcript.digests, veil);
  if (digests.length === 0)
    return transcript.rolls?.length && !veil.hidden ? <LastRolls entry={entry} /> : null;
  return (
    <Frame label="What happened">
      <Report entry={entry} digests={digests} onDismiss={() => setDismissed(transcript)} />
    </Frame>
  );
}
