import type { ReactElement } from 'react';
import { HouseRulesFile } from '../../rules/HouseRulesFile';
import { useParts } from '../context';
import { fieldsOf } from '../cursor';
import { ChoiceField, FormulaNameField, NumberField, TextField } from '../fields';
import { newId } from '../ids';
import { List } from '../List';
import { Fold, Question, Row } from '../layout';
import { unusedName } from '../templates/named';

const MARKS = { house: 'A house rule', published: 'Published', ruling: 'A ruling' };

export function AboutPage(): ReactElement {
  const { name, credit, round, fullNight, guide, switches } = useParts();
  const newSwitch = (): (typeof switches.value)[number] => ({
    id: newId(),
    label: unusedName('New switch', switches.value),
    off: '',
    on: '',
  });
  return (
    <Question title="About these rules">
      <TextField at={name} label="What they are called" />
      <Row>
        <NumberField at={round} label="Seconds in a combat round" hint="0 for a game with no rounds." />
        <TextField at={fullNight} label="A full night’s sleep" />
      </Row>
      <TextField at={credit} label="Credit" hint="Whose rules these are, or are based on." />
      <div>
        <Fold title="How it works, in your words">
          <List at={guide} noun="Paragraph" make={() => ({ mark: 'house' as const, text: '' })} isOrdered>
            {(paragraph) => (
              <>
                <TextField at={fieldsOf(paragraph).text} label="Text" />
                <ChoiceField at={fieldsOf(paragraph).mark} label="It is" options={MARKS} />
              </>
            )}
          </List>
        </Fold>
        <Fold title="Switches for optional rules">
          <p className="text-sm text-muted">
            A switch is flipped under Rules and tables. In a formula its name is 1 while it is on, and
            otherwise 0.
          </p>
          <List at={switches} noun="Switch" make={newSwitch}>
            {(each) => (
              <>
                <FormulaNameField at={fieldsOf(each).label} id={`switch:${each.value.id}`} label="Name" />
                <Row>
                  <TextField at={fieldsOf(each).off} label="While it is off" />
                  <TextField at={fieldsOf(each).on} label="While it is on" />
                </Row>
              </>
            )}
          </List>
        </Fold>
      </div>
      <HouseRulesFile />
    </Question>
  );
}
