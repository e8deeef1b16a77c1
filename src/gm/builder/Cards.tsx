import { Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Substance } from '../../core/design/schema';
import { Button } from '../../ui/Button';
import { Problem } from '../../ui/Labelled';
import { CardGrid, FoldingCard } from '../rules/FoldingCard';
import { MarkTag } from '../rules/MarkTag';
import { useFinder } from '../rules/use-finder';
import { useBuilder } from './context';
import { type At, isWithin, itemsOf } from './cursor';
import { ProblemAt } from './fields';
import { once } from './once';
import { type Removal, useRemoval } from './use-removal';

type Face = { id: string; name: string; preview: string; mark?: Substance['mark'] };

function Card({
  face,
  children,
  ...removal
}: Omit<Removal, 'name'> & { face: Face; children(): ReactNode }): ReactElement {
  const { opened, open, problems } = useBuilder();
  const { id, name, preview, mark } = face;
  const [remove, refusal] = useRemoval({ ...removal, name });
  const isOpen = opened === id;
  return (
    <FoldingCard
      name={name}
      tag={mark && <MarkTag mark={mark} />}
      preview={preview}
      hasMistake={problems.some(({ path }) => isWithin(path, [...removal.list.path, removal.index]))}
      isOpen={isOpen}
      onToggle={() => open(isOpen ? null : id)}
    >
      {isOpen && children()}
      <Problem>{refusal}</Problem>
      <Button icon={Trash2} onClick={once(remove)} className="self-start">
        Remove {name}
      </Button>
    </FoldingCard>
  );
}

type CardsProps<T> = {
  at: At<T[]>;
  faces: readonly Face[];
  isGuarded?: boolean;
  children(item: At<T>): ReactNode;
};

/** A list that may be long: each item is a card that says what it does, and one is open at a time. */
export function Cards<T>({ at, faces, isGuarded, children }: CardsProps<T>): ReactElement {
  const { opened } = useBuilder();
  const [finder, matches] = useFinder(faces.map(({ name, preview }) => `${name} ${preview}`));
  return (
    <>
      {finder}
      <ProblemAt at={at} />
      <CardGrid>
        {itemsOf(at).map((item, index) => {
          const face = faces[index];
          return (
            face &&
            (face.id === opened || matches(index)) && (
              <Card key={face.id} face={face} list={at} index={index} isGuarded={isGuarded}>
                {() => children(item)}
              </Card>
            )
          );
        })}
      </CardGrid>
    </>
  );
}
