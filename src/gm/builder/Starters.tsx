import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { mostAt } from '../../core/design/most';
import { Button } from '../../ui/Button';
import { revealField } from '../rules/reveal-field';
import { useBuilder } from './context';
import type { At } from './cursor';
import { once } from './once';
import type { Found } from './templates/named';

type Props = { list: At<unknown[]>; starters: readonly { label: string; add(): Found }[] };

/** Buttons that each add a card, and open it. */
export function Starters({ list, starters }: Props): ReactElement {
  const isFull = list.value.length >= mostAt(list.path);
  const { replace, open } = useBuilder();
  return (
    <div className="flex flex-wrap gap-1.5">
      {starters.map(({ label, add }) => (
        <Button
          key={label}
          icon={Plus}
          disabled={isFull}
          onClick={once(() => {
            const [design, id] = add();
            flushSync(() => {
              replace(design);
              open(id);
            });
            revealField(document.querySelector('[data-open-card]'));
          })}
        >
          {label}
        </Button>
      ))}
      {isFull && <p className="self-center text-sm text-muted">There is no room for more.</p>}
    </div>
  );
}
