<script setup lang="ts" generic="Review extends PoolReview">
// A line for each pool. The dialog and Rancher's form both show this.
import type { PoolOutcome } from '../../domain/forecast';
import type { PoolEdit } from '../../domain/scaling/draft';
import type { PoolReview } from '../../domain/scaling/review';
import type { Autoscaling } from '../../domain/state/describe';
import { t } from '../../rancher/dashboard/i18n';
import EditTerm from './EditTerm.vue';
import PoolEditor from './PoolEditor.vue';

const COLUMNS = { pool: 'auto', autoscale: '84px', min: '92px', count: '92px', max: '92px', then: '24%', more: '40px' };
const STEPS: Record<string, [rows: number, columns: number] | undefined> = {
  ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1]
};

const props = defineProps<{
  autoscaling: Autoscaling;
  reviews: Review[];
  /** The forecast for the draft, where there is one. */
  outcomes: PoolOutcome[];
  /** The section to open in each row. */
  show?: 'capacity' | 'tuning';
}>();

defineEmits<{ edit: [review: Review, edit: PoolEdit] }>();

const outcomeOf = ({ pool }: Review) => props.outcomes.find((outcome) => outcome.pool.id === pool.id);

/** As in a spreadsheet. Left and right first move the caret to the end of the text. */
function moveFocus(event: KeyboardEvent): void {
  const field = event.target as HTMLInputElement;
  const [rows = 0, columns = 0] = STEPS[event.key] ?? [];
  const isAtEdge = columns < 0 ? !field.selectionStart : field.selectionEnd === field.value.length;
  const line = columns ? field.closest('tr') : field.closest('table');
  const sameColumn = rows ? `[data-field="${ field.dataset.field }"]` : '';
  const cells = [...line?.querySelectorAll<HTMLInputElement>(`.size input${ sameColumn }:enabled`) ?? []];
  const next = cells.includes(field) && (rows || isAtEdge) && !event.shiftKey && cells[cells.indexOf(field) + rows + columns];

  if (next && next !== field) {
    event.preventDefault();
    next.focus();
    next.select();
  }
}
</script>

<template>
  <div class="table-frame">
    <table @keydown="moveFocus">
      <thead>
        <tr>
          <th
            v-for="(width, name) in COLUMNS"
            :key="name"
            scope="col"
            :style="{ width }"
          >
            <span :class="{ 'visually-hidden': name === 'more' }">{{ t(`columns.${ name }`) }}</span>
          </th>
        </tr>
      </thead>
      <PoolEditor
        v-for="review in reviews"
        :key="review.pool.id"
        :autoscaling="autoscaling"
        :review="review"
        :outcome="outcomeOf(review)"
        :show="show"
        @edit="$emit('edit', review, $event)"
      />
    </table>
  </div>
  <EditTerm :reviews="reviews" @edit="(review, change) => $emit('edit', review, change)" />
</template>

<style scoped>
.table-frame {
  position: relative;
  flex: none;
  overflow-x: auto;
}

table {
  width: 100%;
  min-width: 620px;
  border-collapse: collapse;
  table-layout: fixed;
}

th {
  padding: 0 6px 6px;
  color: var(--quiet);
  font-weight: normal;
  text-align: left;
}
</style>
