<script setup lang="ts">
import { computed } from 'vue';
import { readHoldNote } from '../../domain/model/notes';
import type { Pool } from '../../domain/model/pool';
import type { PoolEdit } from '../../domain/scaling/draft';
import { releaseTo } from '../../domain/scaling/hold';
import { t } from '../../rancher/dashboard/i18n';
import ActionButton from '../common/ActionButton.vue';
import NoticeBox from '../common/NoticeBox.vue';

const props = defineProps<{ pool: Pool }>();

defineEmits<{ edit: [edit: PoolEdit] }>();

const note = computed(() => readHoldNote(props.pool.annotations));
const current = computed(() => ({ min: props.pool.bounds.min ?? '–', max: props.pool.bounds.max ?? '–' }));
</script>

<template>
  <NoticeBox color="warning">
    <div class="across">
      <span>{{ t('hold.changed') }}</span>
      <ActionButton v-if="note" @click="$emit('edit', { ...releaseTo(note), chosenOver: pool.bounds })">
        {{ t('hold.restore', { ...note }) }}
      </ActionButton>
      <ActionButton @click="$emit('edit', { ...releaseTo(pool.bounds), chosenOver: pool.bounds })">
        {{ t('hold.keep', current) }}
      </ActionButton>
    </div>
  </NoticeBox>
</template>
