<script setup lang="ts">
import { computed } from 'vue';
import type { ClusterAnswer } from '../../domain/diagnosis/answer';
import { headlineOf } from '../../live/wording';
import IconLabel from '../common/IconLabel.vue';
import { lookOf } from '../tones';

const props = defineProps<{ answer: ClusterAnswer }>();

const look = computed(() => lookOf(props.answer));
</script>

<template>
  <IconLabel v-bind="look" :data-state="answer.autoscaling.state">
    {{ headlineOf(answer) }}
  </IconLabel>
</template>
