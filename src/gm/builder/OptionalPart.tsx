import { type ReactElement, type ReactNode, useState } from 'react';
import type { Design } from '../../core/design/schema';
import { Checkbox } from '../../ui/Checkbox';
import { useBuilder } from './context';
import { type At, ifPresent } from './cursor';
import { type FieldProps, ProblemAt } from './fields';

type PartProps<T> = FieldProps<T | null> & {
  start(design: Design): Design;
  children(part: At<T>): ReactNode;
};

/** A part of the rules that a table may do without. */
export function OptionalPart<T>({ at, label, hint, start, children }: PartProps<T>): ReactElement {
  const { draft, replace, set } = useBuilder();
  // Ticking the box again brings back what was there.
  const [last, setLast] = useState<T | null>(null);
  const part = ifPresent(at);
  function toggle(isOn: boolean): void {
    if (!isOn) setLast(at.value);
    const next = isOn ? start(draft) : draft;
    if (isOn && last === null) replace(next);
    else set(at, isOn ? last : null, next);
  }
  return (
    <fieldset aria-label={label} className="flex min-w-0 flex-col gap-3">
      <Checkbox label={label} hint={hint} checked={part !== null} onChange={toggle} />
      <ProblemAt at={at} />
      {part && children(part)}
    </fieldset>
  );
}
