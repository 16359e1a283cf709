<script setup lang="ts">
// What the state means here, and what to do next.
import { dump } from 'js-yaml';
import { computed } from 'vue';
import { present } from '../../domain/collections';
import { VIEWER_ROLE } from '../../domain/model/viewerRole';
import type { Autoscaling } from '../../domain/state/describe';
import { refreshCluster } from '../../live/polling/thePoller';
import { problemText, say } from '../../live/wording';
import { t } from '../../rancher/dashboard/i18n';
import { HELM_OPS_LINK, logUrl, nodePoolsLink } from '../../rancher/dashboard/links';
import { TEST_IDS } from '../../testIds';
import IconLabel from '../common/IconLabel.vue';
import TimeAgo from '../common/TimeAgo.vue';
import { download } from '../download';
import PausedBy from './PausedBy.vue';

const props = defineProps<{ autoscaling: Autoscaling }>();

const sentences = computed(() => {
  const { state, cause, facts, waiting } = props.autoscaling;
  const error = state === 'unreadable' && facts.status.value?.error;

  return [
    error && t(`statusFault.${ error.code }`, { detail: error.detail }),
    cause ? say('cause', cause) : t(`state.${ state }.next`, { waiting: String(!!waiting) }),
  ].filter(present).join(' ');
});
const note = computed(() => props.autoscaling.state === 'paused' && props.autoscaling.pause.note);

const logs = computed(() => {
  const { state, installation } = props.autoscaling;

  return ['not-running', 'stale', 'starting', 'unreadable'].includes(state) && installation && logUrl(installation);
});

const downloadRole = () => download('autoscaler-viewer-role.yaml', 'application/yaml', dump(VIEWER_ROLE));
// Rancher asks for the login, and then returns to this page.
const logInAgain = () => window.location.reload();
</script>

<template>
  <div class="stack explanation" :data-testid="TEST_IDS.explanation">
    <p class="wrap">
      {{ sentences }}
    </p>
    <p v-if="autoscaling.state === 'no-access'">
      <button type="button" class="link-button" @click="downloadRole">
        {{ t('actions.viewerRole') }}
      </button>
    </p>
    <p v-else-if="autoscaling.cause?.code === 'logged-out'">
      <button type="button" class="link-button" @click="logInAgain">
        {{ t('actions.logIn') }}
      </button>
    </p>
    <p v-else-if="autoscaling.state === 'karpenter'">
      <router-link :to="nodePoolsLink(autoscaling.facts.cluster)">
        {{ t('fix.view-node-pools') }}
      </router-link>
    </p>
    <p v-else-if="autoscaling.cause?.code === 'install-failed'">
      <router-link :to="HELM_OPS_LINK">
        {{ t('actions.viewInstall') }}
      </router-link>
    </p>
    <p v-else-if="logs">
      <a :href="logs" target="_blank" rel="noopener">{{ t('setup.logs') }}</a>
    </p>
    <PausedBy v-if="note" :note="note" />
    <p v-if="autoscaling.problem && autoscaling.cause?.code !== 'logged-out'">
      <IconLabel :tone="autoscaling.state === 'no-access' ? 'quiet' : 'warning'" icon="icon-warning">
        {{ problemText(autoscaling.problem) }}
        <TimeAgo v-if="autoscaling.facts.status.readAt" :at="autoscaling.facts.status.readAt" phrase="asOf" />
        {{ ' ' }}
        <button
          v-if="autoscaling.facts.cluster.ready"
          type="button"
          class="link-button"
          @click="refreshCluster(autoscaling.facts.cluster)"
        >
          {{ t('reading.retry') }}
        </button>
      </IconLabel>
    </p>
  </div>
</template>

<style scoped>
.explanation {
  --gap-y: 4px;
}
</style>
