<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue';
import {
  type Ask, formatLoss, isEmpty, MOST_ASKS, MOST_REPLICAS, NO_QUESTION, parseLoss, type Question
} from '../../domain/capacity/question';
import type { KnownWorkload, Survey } from '../../domain/capacity/survey';
import { uniqueBy } from '../../domain/collections';
import { refKey } from '../../domain/kube/pods';
import { t } from '../../rancher/dashboard/i18n';
import ActionButton from '../common/ActionButton.vue';
import CheckField from '../common/CheckField.vue';
import LinkButton from '../common/LinkButton.vue';
import AskRow from './AskRow.vue';
import SizeFields from './SizeFields.vue';
import WorkloadPicker from './WorkloadPicker.vue';

const props = defineProps<{ survey: Survey }>();
const question = defineModel<Question>({ required: true });

const root = useTemplateRef('root');
const workloads = computed(() => new Map(props.survey.workloads.map((workload) => [refKey(workload.ref), workload])));
const workloadOf = (ask: Ask) => ('workload' in ask ? workloads.value.get(refKey(ask.workload)) : undefined);

const choices = computed(() => {
  const asked = new Set(question.value.asks.map(workloadOf));
  const others = props.survey.workloads.filter((workload) => !asked.has(workload));

  return others.sort((a, b) => b.replicas - a.replicas);
});

/** A link may name one that the cluster no longer has. */
const losses = computed(() => uniqueBy([...props.survey.losses, ...question.value.loss ? [question.value.loss] : []], formatLoss));

const update = (change: Partial<Question>) => (question.value = { ...question.value, ...change });

function changeMachines(pool: string): void {
  update({ machine: pool ? { cpu: '16', memory: '64Gi', isAdded: false, ...question.value.machine, pool } : undefined });
}

async function add(ask: Ask): Promise<void> {
  update({ asks: [...question.value.asks, ask] });
  await nextTick();
  const field = root.value?.querySelector<HTMLInputElement>('[role="group"]:last-of-type input');

  field?.focus();
  field?.select();
}

function remove(index: number): void {
  update({ asks: question.value.asks.toSpliced(index, 1) });
  root.value?.querySelector('input')?.focus();
}

const addWorkload = ({ ref, replicas }: KnownWorkload) => add({ workload: ref, replicas: String(Math.min(2 * replicas, MOST_REPLICAS)) });
</script>

<template>
  <div ref="root" class="stack">
    <div class="across loose">
      <template v-if="question.asks.length < MOST_ASKS">
        <WorkloadPicker :workloads="choices" @pick="addWorkload" />
        <ActionButton @click="add({ requests: { cpu: '500m', memory: '512Mi' }, replicas: '10' })">
          {{ t('whatIf.type') }}
        </ActionButton>
      </template>
      <select
        :value="formatLoss(question.loss)"
        :aria-label="t('whatIf.loss')"
        @change="update({ loss: parseLoss(($event.target as HTMLSelectElement).value) })"
      >
        <option value="">
          {{ t('whatIf.noLoss') }}
        </option>
        <option v-for="loss in losses" :key="formatLoss(loss)" :value="formatLoss(loss)">
          {{ t('whatIf.lose', { ...loss }) }}
        </option>
      </select>
      <select
        :value="question.machine?.pool ?? ''"
        :aria-label="t('whatIf.machines')"
        @change="changeMachines(($event.target as HTMLSelectElement).value)"
      >
        <option value="">
          {{ t('whatIf.sameMachines') }}
        </option>
        <option v-for="{ pool } in survey.pools.filter((one) => one.pool.autoscaled)" :key="pool.id" :value="pool.name">
          {{ t('whatIf.resize', { pool: pool.name }) }}
        </option>
      </select>
      <CheckField
        :model-value="question.hpasAtMax"
        :label="t('whatIf.hpas', { count: survey.hpas ?? -1 })"
        :disabled="!survey.hpas && !question.hpasAtMax"
        @update:model-value="update({ hpasAtMax: $event })"
      />
      <LinkButton v-if="!isEmpty(question)" @click="question = NO_QUESTION">
        {{ t('whatIf.clear') }}
      </LinkButton>
    </div>
    <AskRow
      v-for="(ask, index) in question.asks"
      :key="index"
      :ask="ask"
      :replicas-now="workloadOf(ask)?.replicas"
      @change="update({ asks: question.asks.with(index, $event) })"
      @remove="remove(index)"
    />
    <div v-if="question.machine" class="across loose">
      <SizeFields :model-value="question.machine" @update:model-value="update({ machine: { ...question.machine, ...$event } })" />
      <CheckField
        :model-value="question.machine.isAdded"
        :label="t('whatIf.addPool', { pool: question.machine.pool })"
        @update:model-value="update({ machine: { ...question.machine, isAdded: $event } })"
      />
    </div>
    <p v-if="isEmpty(question)" class="quiet">
      {{ t('whatIf.intro') }}
    </p>
  </div>
</template>
