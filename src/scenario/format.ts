import * as v from 'valibot';
import { refuse } from '../core/refusal';

const stepSchema = v.looseObject({
  do: v.string(),
  who: v.optional(v.array(v.string())),
  rolls: v.optional(v.array(v.number()), []),
  expect: v.optional(v.record(v.string(), v.record(v.string(), v.unknown())), {}),
});

const scenarioSchema = v.object({
  title: v.optional(v.string()),
  rules: v.string(),
  switches: v.optional(v.record(v.string(), v.boolean()), {}),
  party: v.array(v.looseObject({ name: v.string() })),
  steps: v.array(stepSchema),
});

export type Scenario = v.InferOutput<typeof scenarioSchema>;
export type ScenarioStep = Scenario['steps'][number];

export function readScenario(input: unknown): Scenario {
  const result = v.safeParse(scenarioSchema, input);
  if (result.success) return result.output;
  const [issue] = result.issues;
  return refuse(`Not a scenario: at “${v.getDotPath(issue) ?? 'the top'}”, ${issue.message}`);
}
