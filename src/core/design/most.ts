import { present } from '../plain';
import type { Path } from './inspection';
import { designSchema } from './schema';

/** As much of a Valibot schema or action as is needed to find a limit in it. */
type Part = {
  type: string;
  wrapped?: Part;
  item?: Part;
  entries?: Record<string, Part>;
  pipe?: readonly Part[];
  requirement?: unknown;
};

const unwrapped = (part: Part): Part => (part.wrapped ? unwrapped(part.wrapped) : part);

const limitsIn = ({ type, requirement, pipe = [] }: Part): number[] =>
  type === 'max_length' ? [Number(requirement)] : pipe.flatMap(limitsIn);

/** How many items or characters the schema allows in the list or the text at this place in a design. */
export function mostAt(path: Path): number {
  const part = path.reduce<Part>(
    ({ item, entries }, key) => unwrapped(present(item ?? entries?.[key], `${key} in a design`)),
    designSchema,
  );
  return present(limitsIn(part)[0], `limit on ${path.join('.')}`);
}
