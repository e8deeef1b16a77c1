import { type ReactElement, type ReactNode, useId } from 'react';

export type ControlProps = { id: string; 'aria-invalid': boolean; 'aria-describedby'?: string };

type Props = {
  label: string;
  hint?: string;
  problem?: string | null;
  /** Keeps the label for screen readers only. */
  unlabelled?: boolean;
  className?: string;
  children(control: ControlProps): ReactNode;
};

/** Ties a control to its label, and to its hint or what is wrong with it. */
export function Labelled({
  label,
  hint,
  problem,
  unlabelled,
  className = '',
  children,
}: Props): ReactElement {
  const id = useId();
  const noteId = `${id}note`;
  return (
    <div className={`relative flex min-w-0 flex-col gap-1 ${className}`}>
      <label htmlFor={id} className={unlabelled ? 'sr-only' : 'text-sm font-medium'}>
        {label}
      </label>
      {children({
        id,
        'aria-invalid': Boolean(problem),
        'aria-describedby': problem || hint ? noteId : undefined,
      })}
      <Problem id={noteId}>{problem}</Problem>
      {!problem && hint && (
        <p id={noteId} className="text-xs text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}

export function Problem({ id, children }: { id?: string; children: ReactNode }): ReactElement | null {
  if (!children) return null;
  return (
    <p id={id} role="alert" className="text-sm font-medium text-dire">
      {children}
    </p>
  );
}
