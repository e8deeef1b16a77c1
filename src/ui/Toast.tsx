import { type ReactElement, useEffect, useRef } from 'react';

const SHOWN_MS = 6000;

/** Shows each new `note` for a while. It is a popover so that it sits above any open dialog. */
export function Toast({ note }: { note: { message: string } | null }): ReactElement {
  const toast = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = toast.current;
    if (!note) return;
    element?.showPopover();
    const timer = setTimeout(() => element?.hidePopover(), SHOWN_MS);
    return () => {
      clearTimeout(timer);
      element?.hidePopover();
    };
  }, [note]);
  return (
    <div
      ref={toast}
      popover="manual"
      className="panel pointer-events-none mx-auto mt-28 mb-auto max-w-[min(30rem,92vw)] border-dire px-4 py-3 text-ink shadow-2xl"
    >
      {note && <p role="alert">{note.message}</p>}
    </div>
  );
}
