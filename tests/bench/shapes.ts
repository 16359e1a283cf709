// Clusters that are hard to explain, at any size.
import { ZONE } from '../../pkg/autoscaler/domain/kube/selector';
import { statusEvent } from '../../sandbox/fleet/tools';
import { eventOn, madeUp, minutesAgo, pod } from '../support/madeUp';
import { withNodes } from './largeCluster';

const range = (length, make) => Array.from({ length }, (_, index) => make(index));

/** `withNodes`, in three zones, with every node under the threshold so that each is drained. */
function shaped(edit) {
  return (count) => {
    const snapshot = withNodes(count);

    snapshot.nodes.forEach(({ metadata }, index) => (metadata.labels[ZONE] = `zone-${ index % 3 }`));
    snapshot.pods.forEach(({ spec }) => (spec.containers[0].resources.requests.cpu = '40m'));
    edit(snapshot);

    return snapshot;
  };
}

export const withFullNodes = shaped(({ nodes }) => nodes.forEach((one) => {
  one.status = { ...one.status, allocatable: { ...one.status.allocatable, pods: '30' } };
}));

/** A pool that grows and shrinks all the time. Each scale-up has happened 50 times. */
export function withRepeatedEvents(count) {
  const events = range(count, (index) => {
    const at = minutesAgo(index * 50 / count);
    const message = `Scale-up: group MachineDeployment/default/a size set to ${ 2 + index % 7 } instead of ${ 1 + index % 7 } (max: 9)`;

    return index % 2
      ? eventOn('Node', `gone-${ index }`, 'ScaleDown', 'marked the node as toBeDeleted/unschedulable', { lastTimestamp: at })
      : { ...statusEvent('ScaledUpGroup', message, at), firstTimestamp: minutesAgo(59), count: 50 };
  });

  return madeUp({ a: {} }, { events });
}

/** Each Job has one pod, of one of 60 sizes. All 100 pools are at their maximum, and have nodes of 8 sizes. */
export function withWaitingJobs(count) {
  const pools = range(100, (index) => [`pool-${ index }`, { cpu: String(4 * (1 + index % 8)), memory: `${ 16 * (1 + index % 8) }Gi` }]);
  const pods = range(count, (index) => pod(`job-${ index }-x`, {
    kind:     'Job',
    cpu:      `${ 100 * (1 + index % 20) }m`,
    requests: { memory: `${ 1 + index % 3 }Gi` },
  }));
  const events = pods.map(({ metadata }) =>
    eventOn('Pod', metadata.name, 'NotTriggerScaleUp', "pod didn't trigger scale-up: 100 max node group size reached", { metadata }));

  return madeUp(Object.fromEntries(pools), { pods, events });
}
