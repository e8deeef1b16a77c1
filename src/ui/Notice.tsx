import { Info, TriangleAlert } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';

type Props = { urgent?: boolean; children: ReactNode; actions?: ReactNode };

/** A message that stays until its cause is gone. */
export function Notice({ urgent, children, actions }: Props): ReactElement {
  const Icon = urgent ? TriangleAlert : Info;
  return (
    <div
      role={urgent ? 'alert' : 'status'}
      className={`panel flex flex-wrap items-center gap-x-3 gap-y-2 px-3 py-2 ${urgent ? 'border-dire' : 'border-edge'}`}
    >
      <Icon className={urgent ? 'text-dire' : 'text-brass'} />
      <p className="min-w-0 flex-1 basis-56 text-sm">{children}</p>
      {actions && <div className="flex flex-wrap gap-2">{actions}</div>}
    </div>
  );
}
