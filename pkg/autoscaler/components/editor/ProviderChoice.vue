<script setup lang="ts">
import { Banner } from '@components/Banner';
import { PROVIDER_NAMES, type ProviderName } from '../../domain/sources/providers';
import { t } from '../../rancher/host';

const provider = defineModel<ProviderName>();
</script>

<template>
  <Banner color="info">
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
  </Banner>
</template>
