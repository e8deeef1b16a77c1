import { type SubmitEvent, useState } from 'react';
import { type Draft, type Drafts, draftsOf, readDrafts } from '../../core/input/drafts';
import type { Field, Values } from '../../core/input/fields';
import type { Problem } from '../../store/session';

export type Bound = { field: Field; draft: Draft; problem: string | undefined; onChange(draft: Draft): void };

export type Form = {
  bind(field: Field): Bound;
  /** What the save itself was refused for. */
  problem: Problem;
  /** Calls `save` only if every field is valid; otherwise shows what is wrong at each. */
  submit(save: (values: Values) => Problem | undefined): (event: SubmitEvent<HTMLFormElement>) => void;
};

/** `follow` gives values that should change along with the field just edited. */
export function useForm(
  fields: readonly Field[],
  initial?: Values,
  follow?: (values: Values, changed: string) => Values,
): Form {
  const [drafts, setDrafts] = useState(() => draftsOf(fields, initial));
  const [wasTried, setWasTried] = useState(false);
  const [problem, setProblem] = useState<Problem>(null);
  const { values, problems } = readDrafts(fields, drafts);

  function change(key: string, draft: Draft): void {
    const changed: Drafts = { ...drafts, [key]: draft };
    const followers = follow?.(readDrafts(fields, changed).values, key) ?? {};
    setDrafts({
      ...changed,
      ...draftsOf(
        fields.filter((field) => field.key in followers),
        followers,
      ),
    });
  }

  return {
    problem,
    bind: (field) => ({
      field,
      draft: drafts[field.key] ?? '',
      problem: wasTried ? problems[field.key] : undefined,
      onChange: (draft) => change(field.key, draft),
    }),
    submit: (save) => (event) => {
      event.preventDefault();
      const isValid = Object.keys(problems).length === 0;
      setWasTried(!isValid);
      setProblem(isValid ? (save(values) ?? null) : null);
      const form = event.currentTarget;
      if (!isValid)
        requestAnimationFrame(() => form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus());
    },
  };
}
