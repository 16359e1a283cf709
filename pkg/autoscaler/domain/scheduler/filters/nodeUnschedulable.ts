import type { Taint } from '../../kube/objects';
import { tolerates } from '../../kube/taints';
import type { Check, Filter } from './filter';

const CORDON: Taint = { key: 'node.kubernetes.io/unschedulable', effect: 'NoSchedule' };

const CHECK: Check = {
  admits:  ({ cordoned }) => !cordoned,
  explain: () => [{ code: 'cordoned' }],
  key:     'cordon',
};

export const nodeUnschedulable: Filter = ({ pod }) => (tolerates(pod, CORDON) ? [] : [CHECK]);
