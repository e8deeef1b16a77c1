import { describe, expect, it } from 'vitest';
import { CATALOGUE } from '../rulesets/catalogue';
import { playScenario } from './play';

const files = import.meta.glob('../rulesets/*/scenarios/*.json', { eager: true, import: 'default' });

describe.each(CATALOGUE)('$name', ({ id }) => {
  const scenarios = Object.values(files).filter((scenario) => scenario.rules === id);

  it.each(scenarios.map((scenario) => [scenario.title, scenario]))('%s', async (_title, scenario) => {
    expect(scenario.steps.some((step) => step.expect)).toBe(true);
    expect((await playScenario(scenario, CATALOGUE)).misses).toEqual([]);
  });
});

describe('the scenario runner', () => {
  const play = (...steps) =>
    playScenario(
      { rules: 'drones', party: [{ name: 'Oofy', greyMatter: 0, vim: 0, tolerance: 0 }], steps },
      CATALOGUE,
    );
  const bout = { do: 'serve', who: ['Oofy'], rating: 1 };

  it.each([
    ['too few rolls are an error', { ...bout }, /Step 1: Too few rolls/],
    ['too many rolls are an error', { ...bout, rolls: [3, 3] }, /Too many rolls: 2 given, 1 used/],
    ['a face that the die lacks is an error', { ...bout, rolls: [11] }, /11 is impossible on d10/],
    ['a stranger is an error', { ...bout, who: ['Bingo'] }, /no “Bingo”/],
    ['an unknown verb is an error', { do: 'dance', who: ['Oofy'] }, /no “dance”/],
    ['a fractional jump is an error', { do: 'advance', minutes: 1.5 }, /whole minutes/],
  ])('%s', async (_title, step, message) => {
    await expect(play(step)).rejects.toThrow(message);
  });

  it('reports a missed expectation with both values', async () => {
    const { misses } = await play({ ...bout, rolls: [3], expect: { Oofy: { level: 2 } } });
    expect(misses).toEqual(['Step 1: Oofy’s level is 1, not 2']);
  });

  it('never undoes the party itself', async () => {
    const { steps } = await play({ do: 'undo' });
    expect(Object.keys(steps[0])).toEqual(['Oofy']);
  });
});
