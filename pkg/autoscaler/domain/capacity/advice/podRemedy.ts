// For pods that the autoscaler will not evict. Their template is left alone: changing it restarts every pod, past any budget.
import { present } from '../../collections';
import type { Blocker } from '../../forecast';
import { kubectl } from '../../kube/commandLine';
import type { ObjectRef, Pod } from '../../kube/objects';
import { AUTOSCALER_ANNOTATION } from '../../kube/pods';
import { evictionRisk, hostPathRisk, scratchVolumesOf } from './evictionRisk';
import type { LookUps } from './lookUps';
import type { Remedy } from './remedy';

const SAFE_VOLUMES = `${ AUTOSCALER_ANNOTATION }safe-to-evict-local-volumes`;

const namesIn = (lists: (string | number | undefined)[]): string[] =>
  [...new Set(lists.filter(present).flatMap((list) => String(list).split(',')))];

/** Without a budget, the autoscaler evicts the next pod before the last one's replacement is ready. */
function goOneAtATime(pods: Pod[], lookUps: LookUps): boolean {
  const isGuarded = (pod: Pod) => lookUps.budgetsOver(pod).some(({ status }) => status?.disruptionsAllowed === 1);

  return pods.length === 1 || pods.every(isGuarded);
}

function annotateCommand(pods: Pod[], volumes: string[], cluster: string): string {
  const allowed = namesIn([...pods.map(({ metadata }) => metadata.annotations?.[SAFE_VOLUMES]), ...volumes]);
  const names = pods.map(({ metadata }) => `pod/${ metadata.name }`);

  return kubectl(cluster, '-n', pods[0].metadata.namespace ?? '', 'annotate', '--overwrite', ...names, `${ SAFE_VOLUMES }=${ allowed }`);
}

export function podRemedy(workload: ObjectRef, blockers: Blocker[], lookUps: LookUps, cluster: string): Remedy {
  const { name } = workload;
  const pods = [...new Set(blockers.map(({ pod }) => pod && lookUps.pod(pod)))].filter(present);
  const has = (...codes: Blocker['code'][]) => blockers.some(({ code }) => codes.includes(code));
  const volumes = namesIn(blockers.map(({ values }) => values?.volumes));
  const risk = hostPathRisk(pods) ?? evictionRisk(workload, pods, lookUps);

  if (has('not-safe-to-evict', 'until-complete')) {
    return { code: 'marked', values: { name } };
  }
  if (risk) {
    return risk;
  }
  if (has('system-pod') || !goOneAtATime(pods, lookUps)) {
    return { code: 'needs-budget', values: { name } };
  }

  return {
    code:    'allow-volumes',
    values:  { count: pods.length, volumes: scratchVolumesOf(pods) },
    command: annotateCommand(pods, volumes, cluster),
  };
}
