<script setup lang="ts">
import type { Fix } from '../../domain/diagnosis/findings/finding';
import type { Cluster } from '../../domain/model/cluster';
import { askToPause, editScaling, resumeAll, saveAtOnce } from '../../live/writes/actions';
import { t } from '../../rancher/dashboard/i18n';
import { objectLink } from '../../rancher/dashboard/links';

const props = defineProps<{ cluster: Cluster; fix: Fix }>();
const emit = defineEmits<{ view: [fix: Fix] }>();

function apply(fix: Fix): unknown {
  const { cluster } = props;

  switch (fix.action) {
  case 'edit': return editScaling({ cluster, poolId: fix.poolId, prefill: { [fix.poolId]: fix.edit }, show: fix.show });
  case 'save': return saveAtOnce(cluster, fix.poolId, fix.edit);
  case 'pause': return askToPause([cluster], fix.rollouts);
  case 'resume': return resumeAll([cluster]);
  default: return emit('view', fix);
  }
}
</script>

<template>
  <router-link v-if="fix.action === 'open'" class="btn btn-sm role-secondary fix" :to="objectLink(cluster, fix.object) ?? ''">
    {{ t(`fix.${ fix.label }`) }}
  </router-link>
  <button
    v-else
    type="button"
    class="btn btn-sm role-secondary"
    @click="apply(fix)"
  >
    {{ t(`fix.${ fix.label }`) }}
  </button>
</template>

<style scoped>
a.fix {
  text-decoration: none;
}
</style>
