import type { Scenario, Simulation } from '../forecast';
import type { Caveat } from './caveats';
import { entriesFor, type Entry } from './entries';
import { withMachines } from './machineSize';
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

export function posed(simulation: Simulation, question: Question): Posed {
  const outage = question.loss && outageOf(simulation, question.loss);
  const { machine } = question;
  const resized = machine && withMachines(simulation, machine);
  const lostNodes = new Set([...outage?.scenario.failed ?? [], ...resized?.deleted ?? []]);
  const { entries, caveats } = entriesFor(question, simulation.snapshot, lostNodes);
  const pods = { arriving: entries.map(({ arriving }) => arriving), dropped: entries.flatMap(({ dropped }) => dropped) };

  if (machine && !resized) {
    caveats.push({ code: 'nothing-lost', values: { kind: 'pool', name: machine.pool } });
  }
  if (machine?.isAdded) {
    caveats.push({ code: 'added-pool' });
  }

  return { entries, outage, caveats, scenario: { ...outage?.scenario, ...resized, ...pods } };
}
