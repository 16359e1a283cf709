<script setup lang="ts">
import { Banner } from '@components/Banner';
import { computed } from 'vue';
import type { PoolEdit } from '../../domain/scaling/draft';
import { releaseTo } from '../../domain/scaling/hold';
import { readHoldNote } from '../../domain/scaling/notes';
import type { Pool } from '../../domain/sources/source';
import { t } from '../../rancher/host';

const props = defineProps<{ pool: Pool }>();

defineEmits<{ edit: [edit: PoolEdit] }>();

const note = computed(() => readHoldNote(props.pool.annotations));
const current = computed(() => ({ min: props.pool.bounds.min ?? '–', max: props.pool.bounds.max ?? '–' }));
</script>

<template>
  <Banner color="warning">
    <div class="across">
      <span>{{ t('hold.changed') }}</span>
      <button
        v-if="note"
        type="button"
        class="btn btn-sm role-secondary"
        @click="$emit('edit', { ...releaseTo(note), chosen: true })"
      >
        {{ t('hold.restore', { ...note }) }}
      </button>
      <button type="button" class="btn btn-sm role-secondary" @click="$emit('edit', { ...releaseTo(pool.bounds), chosen: true })">
        {{ t('hold.keep', current) }}
      </button>
    </div>
  </Banner>
</template>
