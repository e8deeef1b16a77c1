import type { ReactElement } from 'react';
import { Button } from './Button';

type Props<Id> = {
  label: string;
  options: readonly { id: Id; label: string }[];
  value: Id;
  onChange(id: NoInfer<Id>): void;
  className?: string;
};

/** A row of buttons of which one is pressed. */
export function Choices<Id extends string | number>({
  label,
  options,
  value,
  onChange,
  className = '',
}: Props<Id>): ReactElement {
  return (
    <fieldset aria-label={label} className={`flex min-w-0 shrink-0 flex-wrap gap-1 ${className}`}>
      {options.map((option) => (
        <Button
          key={option.id}
          look="quiet"
          aria-pressed={option.id === value}
          onClick={() => onChange(option.id)}
          className="px-2.5"
        >
          {option.label}
        </Button>
      ))}
    </fieldset>
  );
}
