// Made-up clusters of any size, from the recorded objects.
import { statusEvent } from '../../sandbox/fleet/tools';
import { recording } from '../../sandbox/snapshot';
import { editReport, resizeGroups } from '../../sandbox/world/report';

const range = (length, make) => Array.from({ length }, (_, index) => make(index));

/** 30 pods on each node, in workloads of 20 with a budget for every fifth, and half of the nodes under the threshold. */
export function withNodes(count) {
  const snapshot = recording('scale-down-verdicts', 'big');
  const [node, machine, pod] = [snapshot.nodes.at(-1), snapshot.machines.at(-1), snapshot.pods[3]];
  const env = range(15, (index) => ({ name: `SETTING_${ index }`, value: 'x'.repeat(40) }));

  snapshot.machineDeployments.at(-1).spec.replicas = count;

  return {
    ...snapshot,
    nodes: range(count, (index) => ({
      ...node,
      spec:     {},
      metadata: { name: `node-${ index }`, labels: { 'kubernetes.io/hostname': `node-${ index }` } },
    })),
    machines: range(count, (index) => ({
      ...machine,
      metadata: { ...machine.metadata, name: `machine-${ index }` },
      status:   { nodeRef: { name: `node-${ index }` } },
    })),
    pods: range(count * 30, (index) => {
      const app = `app-${ Math.floor(index / 20) }`;
      const containers = [{ name: 'main', env, resources: { requests: { cpu: index % 2 ? '40m' : '90m', memory: '64Mi' } } }];

      return {
        ...pod,
        metadata: {
          name:            `${ app }-${ index }`,
          namespace:       'default',
          labels:          { app, tier: 'web' },
          ownerReferences: [{ kind: 'ReplicaSet', name: app, controller: true }],
        },
        spec: { ...pod.spec, containers, nodeName: `node-${ index % count }` },
      };
    }),
    podDisruptionBudgets: range(count * 0.3, (index) => ({
      metadata: { name: `app-${ index * 5 }`, namespace: 'default' },
      spec:     { selector: { matchLabels: { app: `app-${ index * 5 }` } } },
      status:   { disruptionsAllowed: index % 10 },
    })),
  };
}

export function statusWithGroups(count) {
  const { configMap } = recording('02-fresh-and-idle', 'big');

  editReport(configMap, (report) => resizeGroups(
    report,
    range(count, (index) => ({ name: `group-${ index }`, min: 1, max: 9, count: 3 })),
  ));

  return configMap.data.status;
}

export const manyEvents = (count) => range(count, (index) => statusEvent(
  'ScaledUpGroup',
  `Scale-up: ${ index % 2 ? `group g${ index >> 4 } size set` : `setting group g${ index >> 4 } size` } to 3 instead of 2 (max: 9)`,
  new Date(1.8e12 + index * 1000).toISOString(),
));
