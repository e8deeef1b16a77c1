import { Download } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { messageOf } from '../../core/refusal';
import { joinTabs } from '../../storage/tabs';
import { openSession, type Session } from '../../store/session';
import { Boundary } from '../../ui/Boundary';
import { Button } from '../../ui/Button';
import { downloadRawBytes } from '../backup/back-up';
import { Dashboard } from '../dashboard/Dashboard';
import { Crashed } from './Crashed';
import { SessionContext, usePlaces } from './contexts';
import { findCampaign, forgetNew } from './opening';
import { resetScreen } from './screen';
import { Trouble } from './Trouble';

const TITLES = {
  missing: 'There is no such campaign here',
  newer: 'This campaign needs a newer Nightcap',
  damaged: 'This campaign’s save is damaged',
  deleted: 'This campaign was deleted',
  failed: 'This campaign did not open',
};

type Failure = { status: keyof typeof TITLES; problem: string };

function useOpened(id: string): Session | Failure | null {
  const places = usePlaces();
  const [opened, setOpened] = useState<Session | Failure | null>(null);
  useEffect(() => {
    let session: Session | undefined;
    let hasLeft = false;
    async function open(): Promise<Session | Failure | null> {
      const found = await findCampaign(places, id);
      if (hasLeft) return null;
      forgetNew();
      if (found.status !== 'loaded') return found;
      if (found.file.save.deletedAt !== null)
        return { status: 'deleted', problem: 'You can bring it back from the list of campaigns.' };
      resetScreen();
      session = openSession(places, found, joinTabs);
      return session;
    }
    open().then(
      (result) => result && setOpened(result),
      (error) => setOpened({ status: 'failed', problem: messageOf(error) }),
    );
    return () => {
      hasLeft = true;
      session?.close();
    };
  }, [places, id]);
  return opened;
}

export function CampaignPage({ id }: { id: string }): ReactElement | null {
  const places = usePlaces();
  const opened = useOpened(id);
  if (!opened) return null;
  if ('status' in opened) {
    const { status, problem } = opened;
    const keepBytes = (
      <Button look="primary" icon={Download} onClick={() => downloadRawBytes(places, id)}>
        Save its data as a file
      </Button>
    );
    return (
      <Trouble title={TITLES[status]} actions={status !== 'missing' && status !== 'deleted' && keepBytes}>
        {problem}{' '}
        {status === 'missing' &&
          'A browser keeps campaigns by address and port, so check that this is the one you used before.'}
        {status === 'damaged' && 'Nothing has been overwritten, and your other campaigns are not affected.'}
      </Trouble>
    );
  }
  return (
    <SessionContext value={opened}>
      <Boundary fallback={(error, retry) => <Crashed error={error} retry={retry} />}>
        <Dashboard />
      </Boundary>
    </SessionContext>
  );
}
