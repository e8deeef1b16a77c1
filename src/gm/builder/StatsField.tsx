import type { ReactElement } from 'react';
import { useBuilder, useProblemAt } from './context';
import type { FieldProps } from './fields';
import { Tags } from './Tags';
import { statNamed } from './templates/named';

/** Stats by name. One that the rules do not have yet is made. */
export function StatsField({ at, label, hint }: FieldProps<string[]>): ReactElement {
  const { draft, host, set } = useBuilder();
  const known = [...host.stats, ...draft.stats];
  return (
    <Tags
      label={label}
      hint={hint}
      problem={useProblemAt(at.path)}
      placeholder="Pick, or type your own"
      chosen={at.value.map((id) => known.find((each) => each.id === id)?.label ?? id)}
      offered={known.map((each) => each.label)}
      onAdd={(name) => {
        const [design, id] = statNamed(draft, host, name);
        set(at, [...new Set([...at.value, id])], design);
      }}
      onRemove={(index) => set(at, at.value.toSpliced(index, 1))}
    />
  );
}
