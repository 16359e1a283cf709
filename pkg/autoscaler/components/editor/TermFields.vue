<script setup lang="ts">
import { HOUR } from '../../domain/kube/duration';
import { MAX_REASON, type Term } from '../../domain/model/notes';
import type { Issue } from '../../domain/scaling/validateScaling';
import { say } from '../../live/wording';
import { serverNow } from '../../rancher/api/serverClock';
import { t } from '../../rancher/dashboard/i18n';
import { userName } from '../../rancher/dashboard/user';
import CheckField from '../common/CheckField.vue';
import TextField from '../common/TextField.vue';
import EndField from './EndField.vue';

const props = defineProps<{ label: string; fault?: Issue; reason?: string }>();
const term = defineModel<Term | undefined>({ required: true });

function setTerm(entered: Pick<Term, 'until' | 'reason'>): void {
  term.value = { ...entered, by: userName(), at: new Date(serverNow()).toISOString() };
}

function toggle(isOn: boolean): void {
  const tomorrow = new Date(Math.ceil(serverNow() / HOUR + 24) * HOUR);

  if (isOn) {
    setTerm({ until: tomorrow.toISOString(), reason: props.reason });
  } else {
    term.value = undefined;
  }
}
</script>

<template>
  <CheckField :model-value="!!term" :label="label" @update:model-value="toggle" />
  <div v-if="term" class="fields">
    <EndField
      :model-value="term.until"
      :label="t('term.until')"
      :error="fault && say('issue', fault)"
      @update:model-value="setTerm({ ...term, until: $event })"
    />
    <TextField
      :model-value="term.reason ?? ''"
      :label="t('pause.reason')"
      :maxlength="MAX_REASON"
      @update:model-value="setTerm({ ...term, reason: $event || undefined })"
    />
  </div>
</template>
