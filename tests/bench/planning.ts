// The rehearsal and the threshold's chart on the mixed cluster of 1,000 nodes, as the worker works them out.
import { tryThresholds } from '../../pkg/autoscaler/domain/capacity/levers/threshold';
import { rehearseIn } from '../../pkg/autoscaler/domain/capacity/rehearsal/rehearse';
import { simulate, simulationOf } from '../../pkg/autoscaler/domain/forecast';
import { briefOf } from '../../pkg/autoscaler/domain/state/brief';
import { describeSnapshot } from '../../pkg/autoscaler/domain/state/describe';
import { ms, result } from './harness';
import { mixedCluster } from './mixedCluster';

function timed(measure, work) {
  const start = performance.now();
  const what = work();
  const took = performance.now() - start;

  return result(measure, `${ ms(took) }, ${ what }`, '≤ 2000 ms', took <= 2000);
}

export function planning() {
  // No budget is at 0, so that the rehearsal does not end at its first machine.
  const snapshot = mixedCluster(1000);

  snapshot.podDisruptionBudgets.forEach(({ status }) => (status.disruptionsAllowed = 1));
  const simulation = simulationOf(briefOf(describeSnapshot(snapshot), snapshot), snapshot);
  const reached = ({ steps }) => `${ steps.filter(({ outcome }) => outcome !== 'not-reached').length } of ${ steps.length } machines`;

  simulate(simulation);

  return [
    timed('Rehearsal of the largest pool', () => reached(rehearseIn(simulation, { group: 'pool-0-a' }))),
    timed('The threshold’s chart', () => `${ tryThresholds(simulation).length } thresholds`),
  ];
}
