<script setup lang="ts">
import { computed } from 'vue';
import { HOUR } from '../../domain/kube/duration';
import { MAX_REASON, type Term } from '../../domain/model/notes';
import { temporaryOf } from '../../domain/model/pool';
import type { PoolEdit } from '../../domain/scaling/draft';
import type { PoolReview } from '../../domain/scaling/review';
import { mayHaveTerm } from '../../domain/scaling/temporary';
import { say } from '../../live/wording';
import { serverNow } from '../../rancher/api/serverClock';
import { t } from '../../rancher/dashboard/i18n';
import { userName } from '../../rancher/dashboard/user';
import CheckField from '../common/CheckField.vue';
import IconLabel from '../common/IconLabel.vue';
import LinkButton from '../common/LinkButton.vue';
import TextField from '../common/TextField.vue';
import { temporaryText } from '../status/poolWords';
import EndField from './EndField.vue';

const props = defineProps<{ review: PoolReview }>();
const emit = defineEmits<{ edit: [edit: PoolEdit] }>();

const edit = computed(() => props.review.edit);
const inForce = computed(() => temporaryOf(props.review.pool));
const isOffered = computed(() => !props.review.pool.readOnly && mayHaveTerm(props.review.pool, edit.value, props.review.values));
const fault = computed(() => props.review.issues.find(({ field }) => field === 'until'));

function setTerm(term: Pick<Term, 'until' | 'reason'>): void {
  emit('edit', { temporary: undefined, term: { ...term, by: userName(), at: new Date(serverNow()).toISOString() } });
}

function toggle(isOn: boolean): void {
  const tomorrow = new Date(Math.ceil(serverNow() / HOUR + 24) * HOUR);

  if (isOn) {
    setTerm({ until: tomorrow.toISOString(), reason: inForce.value?.reason });
  } else {
    emit('edit', { term: undefined });
  }
}
</script>

<template>
  <div v-if="inForce" class="across">
    <IconLabel tone="info" icon="icon-history">
      {{ temporaryText(review.pool) }}
    </IconLabel>
    <template v-if="!review.pool.readOnly">
      <LinkButton @click="emit('edit', { temporary: 'restore', term: undefined })">
        {{ t('fix.restore') }}
      </LinkButton>
      <LinkButton @click="emit('edit', { temporary: 'keep', term: undefined })">
        {{ t('term.keep') }}
      </LinkButton>
    </template>
  </div>
  <template v-if="isOffered">
    <CheckField :model-value="!!edit.term" :label="inForce ? t('term.renew') : t('term.temporary')" @update:model-value="toggle" />
    <div v-if="edit.term" class="fields">
      <EndField
        :model-value="edit.term.until"
        :label="t('term.until')"
        :error="fault && say('issue', fault)"
        @update:model-value="setTerm({ ...edit.term, until: $event })"
      />
      <TextField
        :model-value="edit.term.reason ?? ''"
        :label="t('pause.reason')"
        :maxlength="MAX_REASON"
        @update:model-value="setTerm({ ...edit.term, reason: $event || undefined })"
      />
    </div>
  </template>
</template>
