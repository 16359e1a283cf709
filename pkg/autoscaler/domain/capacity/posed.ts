import type { Scenario, Situation } from '../forecast';
import type { Caveat } from './caveats';
import { entriesFor, type Entry } from './entries';
import { type Outage, outageOf } from './outage';
import type { Question } from './question';

/** A question, as a scenario for the loop. */
export interface Posed {
  scenario: Scenario;
  /** One for each of the scenario's `arriving`. */
  entries: Entry[];
  outage: Outage | null;
  caveats: Caveat[];
}

export function posed(situation: Situation, question: Question): Posed {
  const outage = question.loss && outageOf(situation, question.loss);
  const { entries, caveats } = entriesFor(question, situation.snapshot, new Set(outage?.scenario.failed));
  const pods = { arriving: entries.map(({ arriving }) => arriving), dropped: entries.flatMap(({ dropped }) => dropped) };

  return { entries, outage, caveats, scenario: { ...outage?.scenario, ...pods } };
}
