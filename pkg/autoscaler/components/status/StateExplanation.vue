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
import { helmOpLink, logUrl, nodePoolsLink } from '../../rancher/dashboard/links';
import { TEST_IDS } from '../../testIds';
import IconLabel from '../common/IconLabel.vue';
import LinkButton from '../common/LinkButton.vue';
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

const downloadRole = () => download('autoscaler-viewer-role.yaml', dump(VIEWER_ROLE));
// Rancher asks for the login, and then returns to this page.
const logInAgain = () => window.location.reload();
</script>

<template>
  <div class="stack tight" :data-testid="TEST_IDS.explanation">
    <p class="wrap">
      {{ sentences }}
    </p>
    <p>
      <LinkButton v-if="autoscaling.state === 'no-access'" @click="downloadRole">
        {{ t('actions.viewerRole') }}
      </LinkButton>
      <LinkButton v-else-if="autoscaling.cause?.code === 'logged-out'" @click="logInAgain">
        {{ t('actions.logIn') }}
      </LinkButton>
      <router-link v-else-if="autoscaling.state === 'karpenter'" :to="nodePoolsLink(autoscaling.facts.cluster)">
        {{ t('fix.view-node-pools') }}
      </router-link>
      <router-link v-else-if="autoscaling.cause?.code === 'install-failed'" :to="helmOpLink(autoscaling.facts.cluster)">
        {{ t('actions.viewInstall') }}
      </router-link>
      <a v-else-if="logs" :href="logs" target="_blank">{{ t('setup.logs') }}</a>
    </p>
    <PausedBy v-if="note" :note="note" />
    <p v-if="autoscaling.problem && autoscaling.cause?.code !== 'logged-out'">
      <IconLabel :tone="autoscaling.state === 'no-access' ? 'quiet' : 'warning'" icon="icon-warning">
        {{ problemText(autoscaling.problem) }}
        <TimeAgo v-if="autoscaling.facts.status.readAt" :at="autoscaling.facts.status.readAt" phrase="asOf" />
        {{ ' ' }}
        <LinkButton v-if="autoscaling.facts.cluster.ready" @click="refreshCluster(autoscaling.facts.cluster)">
          {{ t('reading.retry') }}
        </LinkButton>
      </IconLabel>
    </p>
  </div>
</template>
