<script setup lang="ts">
// Part of the entry script, so it has none of our shared styles or buttons.
import { t } from '../../rancher/dashboard/i18n';
import { TEST_IDS } from '../../testIds';

defineOptions({ inheritAttrs: false });
defineProps<{ error?: string; brief?: boolean }>();

const reload = () => location.reload();
</script>

<template>
  <span :data-testid="TEST_IDS.broken" :role="brief ? undefined : 'alert'" :title="brief ? error : undefined">
    <i class="icon icon-warning text-warning mr-5" aria-hidden="true" />
    <template v-if="!brief">{{ error ? t('broken.error', { error }) : t('broken.unloaded') }}&nbsp;</template>
    <a href="#" role="button" @click.prevent.stop="reload">{{ brief ? t('broken.brief') : t('broken.reload') }}</a>
  </span>
</template>
