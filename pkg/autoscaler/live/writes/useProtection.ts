import { computed, type ComputedRef, ref, type Ref } from 'vue';
import type { Cluster } from '../../domain/model/cluster';
import { protectionWrite } from '../../domain/model/protection';
import { isAllowed } from '../../rancher/api/access';
import { isAchieved } from '../../rancher/api/commit';
import { growl } from '../../rancher/dashboard/dialogs';
import { t } from '../../rancher/dashboard/i18n';
import { RARELY } from '../polling/cadence';
import type { Query } from '../polling/query';
import { keyOf } from '../polling/thePoller';
import { useReading } from '../polling/useReading';
import { outcomeText } from '../wording';
import { write } from './writes';

export interface UseProtectionReturn {
  mayProtect: ComputedRef<boolean>;
  /** The node that is being written. */
  saving: Ref<string | null>;
  protect(node: string, isWanted: boolean): Promise<void>;
}

/** Keeps nodes out of scale-down, for a user who may change nodes. */
export function useProtection(cluster: () => Cluster, active: () => boolean): UseProtectionReturn {
  const saving = ref<string | null>(null);
  const query = (): Query<boolean> => ({
    key:  keyOf(cluster(), 'mayPatchNodes'),
    load: (signal) => isAllowed(cluster(), { verb: 'patch', resource: 'nodes' }, signal),
  });
  const right = useReading(query, () => RARELY, active);

  async function protect(node: string, isWanted: boolean): Promise<void> {
    const target = { kind: 'Node', namespace: '', name: node, clusterId: cluster().managementId };
    const values = { node, action: isWanted ? 'protect' : 'release' };

    if (saving.value) {
      return;
    }
    saving.value = node;
    const outcome = await write(cluster(), { target, replan: (object) => protectionWrite(object, isWanted) });

    saving.value = null;
    if (isAchieved(outcome)) {
      growl('success', t('protection.done', values));
    } else {
      growl('error', t('protection.failed', values), outcome.result === 'changed' ? t('protection.tooLate') : outcomeText(outcome));
    }
  }

  return { saving, protect, mayProtect: computed(() => !!right.value.value) };
}
