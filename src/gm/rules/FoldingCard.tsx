import { ChevronDown } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useId, useRef } from 'react';

export function CardGrid({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(min(16rem,100%),1fr))] gap-2">{children}</div>
  );
}

type Props = {
  name: string;
  tag?: ReactNode;
  preview: ReactNode;
  hasMistake: boolean;
  isOpen: boolean;
  onToggle(): void;
  children: ReactNode;
};

/** A card that says what a thing does, and opens to its fields. */
export function FoldingCard({
  name,
  tag,
  preview,
  hasMistake,
  isOpen,
  onToggle,
  children,
}: Props): ReactElement {
  const card = useRef<HTMLFieldSetElement>(null);
  const previewId = useId();
  // Opening moves it to a row of its own, and closes another.
  useEffect(() => {
    if (isOpen) card.current?.scrollIntoView({ block: 'nearest' });
  }, [isOpen]);
  return (
    <fieldset
      ref={card}
      aria-label={name}
      data-open-card={isOpen || undefined}
      className={`flex min-w-0 scroll-mt-2 flex-col rounded-2xl border ${isOpen ? 'col-span-full border-brass' : 'bg-raised hover:border-edge'}`}
    >
      <button
        type="button"
        aria-label={name}
        aria-describedby={previewId}
        aria-expanded={isOpen}
        onClick={onToggle}
        className="flex flex-1 cursor-pointer flex-col gap-1 rounded-2xl p-3 text-left"
      >
        <span className="flex w-full items-center gap-2">
          <span className="min-w-0 flex-1 font-display text-lg font-semibold">{name}</span>
          {tag}
          <ChevronDown className={isOpen ? 'rotate-180' : ''} />
        </span>
        <span id={previewId} className="w-full text-sm text-muted">
          {hasMistake && <b className="text-dire">Has a mistake. </b>}
          {preview}
        </span>
      </button>
      {isOpen && <div className="flex flex-col gap-3 border-t p-3">{children}</div>}
    </fieldset>
  );
}
