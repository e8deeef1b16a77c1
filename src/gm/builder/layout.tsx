import type { ReactElement, ReactNode } from 'react';

/** Fields side by side, as many as fit. */
export function Row({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="grid grid-cols-[repeat(auto-fit,minmax(min(13rem,100%),1fr))] gap-3">{children}</div>
  );
}

/** Settings that few tables need. */
export function Fold({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <details className="[&:has([role=alert])>summary>b]:inline">
      <summary className="cursor-pointer py-3 text-sm font-medium text-brass">
        {title} <b className="hidden text-dire">(has a mistake)</b>
      </summary>
      <div className="flex flex-col gap-3 border-l pb-1 pl-3">{children}</div>
    </details>
  );
}

export function Question({
  title,
  about,
  children,
}: {
  title: string;
  about?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <fieldset aria-label={title} className="flex min-w-0 flex-col gap-3">
      <div>
        <h3 className="text-lg">{title}</h3>
        {about && <p className="text-sm text-muted">{about}</p>}
      </div>
      {children}
    </fieldset>
  );
}
