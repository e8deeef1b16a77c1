import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { mostAt } from '../../core/design/most';
import { Button, IconButton } from '../../ui/Button';
import { Problem } from '../../ui/Labelled';
import { revealField } from '../rules/reveal-field';
import { useBuilder } from './context';
import { type At, itemsOf } from './cursor';
import { ProblemAt } from './fields';
import { once } from './once';
import { type Removal, useRemoval } from './use-removal';

function Item({
  isOrdered,
  children,
  ...removal
}: Removal & { isOrdered?: boolean; children: ReactNode }): ReactElement {
  const { set } = useBuilder();
  const [remove, refusal] = useRemoval(removal);
  const { list, index, name } = removal;
  const moveUp = (): void =>
    set(list, list.value.toSpliced(index, 1).toSpliced(index - 1, 0, list.value[index]));
  return (
    <fieldset aria-label={name} className="flex min-w-0 flex-col gap-2 rounded-xl border px-3 pb-3">
      <div className="-mr-2 -mb-2 flex items-center">
        <p className="eyebrow flex-1">{name}</p>
        {isOrdered && index > 0 && (
          <IconButton icon={ArrowUp} label={`Move ${name} up`} onClick={once(moveUp)} />
        )}
        <IconButton icon={Trash2} label={`Remove ${name}`} onClick={once(remove)} />
      </div>
      <Problem>{refusal}</Problem>
      {children}
    </fieldset>
  );
}

type ListProps<T> = {
  at: At<T[]>;
  noun: string;
  make(): NoInfer<T>;
  isOrdered?: boolean;
  isGuarded?: boolean;
  children(item: At<T>): ReactNode;
};

/** A short list whose items are all open. */
export function List<T>({ at, noun, make, children, ...rest }: ListProps<T>): ReactElement {
  const { set } = useBuilder();
  const box = useRef<HTMLDivElement>(null);
  function add(): void {
    flushSync(() => set(at, [...at.value, make()]));
    revealField(box.current?.querySelector(':scope > fieldset:last-of-type'));
  }
  return (
    <div ref={box} className="flex flex-col gap-2">
      {itemsOf(at).map((item, index) => (
        <Item key={index} {...rest} list={at} index={index} name={`${noun} ${index + 1}`}>
          {children(item)}
        </Item>
      ))}
      <ProblemAt at={at} />
      <Button
        icon={Plus}
        disabled={at.value.length >= mostAt(at.path)}
        onClick={once(add)}
        className="self-start"
      >
        Add a {noun.toLowerCase()}
      </Button>
    </div>
  );
}
