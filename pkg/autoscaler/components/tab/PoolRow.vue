<script setup lang="ts">
import { computed } from 'vue';
import { type History, isEventful } from '../../domain/autoscaler/events/sizes';
import { present } from '../../domain/collections';
import type { LivePool } from '../../domain/model/livePool';
import type { PoolEdit } from '../../domain/scaling/draft';
import { brokenHoldOf, canHold, releaseEdit } from '../../domain/scaling/hold';
import type { Autoscaling } from '../../domain/state/describe';
import { editScaling } from '../../live/writes/actions';
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';
import IconLabel from '../common/IconLabel.vue';
import RangeBar from '../common/RangeBar.vue';
import { backoffReason, countOwner, holdText, poolCounts, poolRoles, temporaryText, troubledNodes } from '../status/poolWords';
import { STATE_LOOKS } from '../tones';
import SizeChart from './SizeChart.vue';

const props = defineProps<{ autoscaling: Autoscaling; pool: LivePool; history?: History; since: number }>();

const inactivity = computed(() => {
  if (!props.pool.autoscaled) {
    return t('pool.manual');
  }

  return props.autoscaling.report && !props.pool.group ? t('pool.unreported') : t('pool.unknown');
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
  ].filter(present);
});

const open = (edit: PoolEdit) =>
  editScaling({ cluster: props.autoscaling.facts.cluster, poolId: props.pool.id, prefill: { [props.pool.id]: edit } });
</script>

<template>
  <tr :data-testid="TEST_IDS.pool" :data-pool="pool.name" :data-state="pool.activity">
    <td>
      <span :title="pool.groupName ?? undefined">{{ pool.name }}</span>
      <div class="quiet small">
        {{ poolRoles(pool, ['etcd', 'controlPlane']) }}
      </div>
    </td>
    <td>
      <IconLabel v-if="pool.activity" v-bind="STATE_LOOKS[pool.activity]">
        {{ t(`state.${ pool.activity }.label`) }}
      </IconLabel>
      <span v-else class="quiet">{{ inactivity }}</span>
      <div v-for="note in notes" :key="note" class="quiet small">
        {{ note }}
      </div>
    </td>
    <td>
      <RangeBar v-if="pool.autoscaled" class="bar" :pool="pool" />
      <div class="quiet" :class="{ small: pool.autoscaled }">
        {{ [poolCounts(pool), ...pool.group ? troubledNodes(pool.group.health) : []].join(', ') }}
      </div>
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
        <button
          v-if="pool.hold || brokenHoldOf(pool)"
          type="button"
          class="link-button"
          :aria-label="t('actions.releasePool', { pool: pool.name })"
          @click="open(releaseEdit(pool))"
        >
          {{ t('actions.release') }}
        </button>
        <button
          v-else-if="canHold(pool)"
          type="button"
          class="link-button"
          :aria-label="t('actions.holdPool', { pool: pool.name })"
          @click="open({ hold: 'hold' })"
        >
          {{ t('actions.hold') }}
        </button>
        <button
          type="button"
          class="link-button"
          :aria-label="t('actions.editPool', { pool: pool.name })"
          @click="open({})"
        >
          {{ t('actions.editShort') }}
        </button>
      </div>
    </td>
  </tr>
</template>

<style scoped>
.small {
  font-size: 13px;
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
