<script setup lang="ts">
import type { Fix } from '../../domain/diagnosis/findings/finding';
import { troubleInPlaceOfState } from '../../domain/fleet/fleet';
import { isInDoubt } from '../../domain/state/assess';
import { t } from '../../rancher/dashboard/i18n';
import LinkButton from '../common/LinkButton.vue';
import StateExplanation from '../status/StateExplanation.vue';
import EventTable from './EventTable.vue';
import FindingList from './FindingList.vue';
import PoolTable from './PoolTable.vue';
import { useTab } from './useTab';

const LAST_EVENTS = 5;

defineEmits<{ view: [fix: Fix] }>();

const { autoscaling, answer, events, query } = useTab();
</script>

<template>
  <div class="stack loose">
    <StateExplanation v-if="!isInDoubt(autoscaling) && !troubleInPlaceOfState(answer)" :autoscaling="autoscaling" />
    <FindingList @view="$emit('view', $event)" />
    <PoolTable v-if="autoscaling.pools.length" />
    <section v-if="events.length" class="stack">
      <div class="across">
        <h2>{{ t('events.last') }}</h2>
        <LinkButton class="push" @click="query.view = 'events'">
          {{ t('actions.all', { count: events.length }) }}
        </LinkButton>
      </div>
      <EventTable :events="events.slice(0, LAST_EVENTS)" />
    </section>
    <p v-if="autoscaling.pause.unavailable" class="footnote">
      {{ t(`noPause.${ autoscaling.pause.unavailable }`) }}
    </p>
  </div>
</template>
