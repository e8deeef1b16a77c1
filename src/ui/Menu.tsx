import { type ReactElement, type ReactNode, useId, useRef, useState } from 'react';
import { Button, type ButtonProps } from './Button';

const WIDTH = 288;
const MARGIN = 8;

type Props = { trigger: ButtonProps; children(close: () => void): ReactNode };

/** A button that opens a popover beneath itself. The contents exist only while it is open. */
export function Menu({ trigger, children }: Props): ReactElement {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const popover = useRef<HTMLDivElement>(null);
  const [place, setPlace] = useState<{ top: number; left: number } | null>(null);

  function placeBelowButton(): typeof place {
    const { left = 0, bottom = 0 } = button.current?.getBoundingClientRect() ?? {};
    return { top: bottom + 4, left: Math.max(MARGIN, Math.min(left, innerWidth - WIDTH - MARGIN)) };
  }

  return (
    <>
      <Button ref={button} popoverTarget={id} {...trigger} />
      <div
        ref={popover}
        id={id}
        popover="auto"
        onBeforeToggle={({ newState }) => setPlace(newState === 'open' ? placeBelowButton() : null)}
        style={{ ...place, width: WIDTH, maxHeight: `calc(100dvh - ${(place?.top ?? 0) + MARGIN}px)` }}
        className="panel inset-auto m-0 overflow-y-auto border-edge p-2 whitespace-normal text-ink shadow-2xl"
      >
        {place && children(() => popover.current?.hidePopover())}
      </div>
    </>
  );
}

export function MenuItem({ className = '', ...props }: ButtonProps): ReactElement {
  return (
    <Button
      look="quiet"
      className={`w-full justify-start gap-3 text-left text-ink ${className}`}
      {...props}
    />
  );
}
