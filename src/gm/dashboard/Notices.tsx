import type { ReactElement } from 'react';
import { Notice } from '../../ui/Notice';
import { useSession } from '../app/contexts';

export function Notices(): ReactElement {
  const { unsaved } = useSession(({ keeping }) => keeping);
  return (
    <div className="flex flex-col gap-2 px-3 pt-2 [grid-area:notices] empty:hidden">
      {unsaved && (
        <Notice urgent>
          <b>Not saved.</b> This browser’s storage is full.
        </Notice>
      )}
    </div>
  );
}
