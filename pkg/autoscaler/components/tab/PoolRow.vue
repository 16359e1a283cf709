<script setup lang="ts">
import { computed } from 'vue';
import { isEventful } from '../../domain/autoscaler/events/sizes';
import { present } from '../../domain/collections';
import type { LivePool } from '../../domain/model/livePool';
import type { PoolEdit } from '../../domain/scaling/draft';
import { brokenHoldOf, canHold, RELEASE } from '../../domain/scaling/hold';
import { editScaling } from '../../live/writes/actions';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import IconLabel from '../common/IconLabel.vue';
import LinkButton from '../common/LinkButton.vue';
import RangeBar from '../common/RangeBar.vue';
import { backoffReason, countOwner, holdText, poolCounts, poolRoles, temporaryText, troubledNodes } from '../status/poolWords';
import { STATE_LOOKS } from '../tones';
import SizeChart from './SizeChart.vue';
import { useTab } from './useTab';

const props = defineProps<{ pool: LivePool; since: number }>();

const { cluster, autoscaling, answer } = useTab();
const history = computed(() => answer.value.histories.get(props.pool.groupName ?? ''));

const inactivity = computed(() => {
  if (!props.pool.autoscaled) {
    return t('pool.manual');
  }

  return autoscaling.value.report && !props.pool.group ? t('pool.unreported') : t('pool.unknown');
});

const notes = computed(() => {
  const { pool } = props;
  const candidates = pool.group?.scaleDown.candidates;

  return [
    pool.activity === 'backoff' && backoffReason(pool),
    candidates && t('pool.candidates', { count: candidates }),
    holdText(pool) ?? (pool.autoscaled && pool.min === pool.max && t('pool.fixed')),
    temporaryText(pool),
    countOwner(pool),
    poolRoles(pool, ['etcd', 'controlPlane']),
  ].filter(present);
});

const open = (edit: PoolEdit) => editScaling({ cluster: cluster.value, poolId: props.pool.id, prefill: { [props.pool.id]: edit } });
</script>

<template>
  <tr :data-testid="TEST_IDS.pool" :data-pool="pool.name" :data-state="pool.activity">
    <td>
      <span :title="pool.groupName ?? undefined">{{ pool.name }}</span>
    </td>
    <td>
      <IconLabel v-if="pool.activity" class="mr-10" v-bind="STATE_LOOKS[pool.activity]">
        {{ t(`state.${ pool.activity }.label`) }}
      </IconLabel>
      <span v-else class="quiet mr-10">{{ inactivity }}</span>
      <span v-if="notes.length" class="footnote notes">{{ notes.join(' · ') }}</span>
    </td>
    <td>
      <RangeBar v-if="pool.autoscaled" class="bar" :pool="pool" />
    </td>
    <td class="quiet">
      {{ [poolCounts(pool), ...pool.group ? troubledNodes(pool.group.health) : []].join(', ') }}
    </td>
    <td>
      <SizeChart
        v-if="history && isEventful(history)"
        :pool="pool"
        :history="history"
        :since="since"
        :now="autoscaling.facts.status.readAt ?? since"
      />
    </td>
    <td>
      <div v-if="!pool.readOnly" class="across actions">
        <LinkButton
          v-if="pool.hold || brokenHoldOf(pool)"
          :aria-label="t('actions.releasePool', { pool: pool.name })"
          @click="open(RELEASE)"
        >
          {{ t('actions.release') }}
        </LinkButton>
        <LinkButton v-else-if="canHold(pool)" :aria-label="t('actions.holdPool', { pool: pool.name })" @click="open({ hold: 'hold' })">
          {{ t('actions.hold') }}
        </LinkButton>
        <LinkButton :aria-label="t('actions.editPool', { pool: pool.name })" @click="open({})">
          {{ t('actions.editShort') }}
        </LinkButton>
      </div>
    </td>
  </tr>
</template>

<style scoped>
.notes {
  display: inline-block;
}

.bar {
  height: 20px;
}

.across.actions {
  justify-content: flex-end;
  gap: 0 16px;
  margin-top: -2px;
}
</style>
