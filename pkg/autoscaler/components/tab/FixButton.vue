<script setup lang="ts">
import type { Fix } from '../../domain/diagnosis/findings/finding';
import type { Cluster } from '../../domain/model/cluster';
import { useCluster } from '../../live/reads/useCluster';
import { askToPause, editScaling, resumeAll, saveAtOnce } from '../../live/writes/actions';
import { t } from '../../rancher/dashboard/i18n';
import { objectLink } from '../../rancher/dashboard/links';
import ActionButton from '../common/ActionButton.vue';

defineProps<{ fix: Fix }>();

const emit = defineEmits<{ view: [fix: Fix] }>();
const cluster = useCluster();

function apply(fix: Fix, cluster: Cluster): unknown {
  switch (fix.action) {
  case 'edit': return editScaling({ cluster, poolId: fix.poolId, prefill: { [fix.poolId]: fix.edit }, show: fix.show });
  case 'edit-pools': return editScaling({ cluster, prefill: fix.draft, question: fix.question });
  case 'save': return saveAtOnce(cluster, fix.poolId, fix.edit);
  case 'pause': return askToPause([cluster], fix.rollouts);
  case 'resume': return resumeAll([cluster]);
  case 'view-nodes':
  case 'view-pending': return emit('view', fix);
  }
}
</script>

<template>
  <ActionButton :to="fix.action === 'open' ? objectLink(cluster, fix.object) : undefined" @click="apply(fix, cluster)">
    {{ t(`fix.${ fix.label }`) }}
  </ActionButton>
</template>
