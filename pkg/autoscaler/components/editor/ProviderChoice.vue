<script setup lang="ts">
import { PROVIDER_NAMES, type ProviderName } from '../../domain/model/providers';
import { t } from '../../rancher/dashboard/i18n';
import NoticeBox from '../common/NoticeBox.vue';

const provider = defineModel<ProviderName>();
</script>

<template>
  <NoticeBox color="info">
    <div class="stack">
      <p>{{ t('editor.providerWhy') }}</p>
      <select v-model="provider" :aria-label="t('editor.provider')">
        <option :value="undefined" disabled>
          {{ t('editor.provider') }}
        </option>
        <option v-for="name in PROVIDER_NAMES" :key="name" :value="name">
          --cloud-provider={{ name }}
        </option>
      </select>
    </div>
  </NoticeBox>
</template>
