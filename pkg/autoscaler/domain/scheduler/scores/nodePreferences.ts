import { sum } from '../../collections';
import { keepsPodsOff, tolerates } from '../../kube/taints';
import type { NodeInfo } from '../nodeInfo';
import { meetsTerms } from '../nodeTerms';
import { MAX_SCORE, scaled, type ScorePlugin } from './score';

/** `PreferNoSchedule`, which keeps evicted pods off the other nodes that the autoscaler means to remove. */
export const taintToleration: ScorePlugin = ({ pod }) => {
  const untolerated = ({ taints }: NodeInfo) =>
    taints.length && taints.filter((taint) => !keepsPodsOff(taint) && !tolerates(pod, taint)).length;

  return (nodes) => scaled(nodes.map(untolerated))?.map((score) => MAX_SCORE - score) ?? null;
};

export const nodeAffinity: ScorePlugin = ({ pod }) => {
  const preferred = pod.spec.affinity?.nodeAffinity?.preferredDuringSchedulingIgnoredDuringExecution ?? [];
  const weightOf = (node: NodeInfo) => sum(preferred.map(({ preference, weight }) => (meetsTerms(node, [preference]) ? weight : 0)));

  return preferred.length ? (nodes) => scaled(nodes.map(weightOf)) : null;
};
