import { mount } from '@vue/test-utils';
import { describeOf, scenario } from '../../../tests/support/builders';
import { attachEnglish } from '../../../tests/support/english';
import { answerFor } from '../domain/diagnosis/answer';
import { reviewDraft } from '../domain/scaling/review';
import { useDraft } from './editor/useDraft';
import { poolCounts } from './status/poolWords';
import ListState from './common/ListState.vue';
import RangeBar from './common/RangeBar.vue';
import ChangePreview from './editor/ChangePreview.vue';
import StateBadge from './status/StateBadge.vue';

beforeAll(attachEnglish);

const workersOf = (name) => describeOf(scenario(name)).pools.find((pool) => pool.name === 'workers');

const answerIn = (name) => answerFor(describeOf(scenario(name)), scenario(name));

it('a badge names the trouble in place of a calm state, and is green only once all is checked', () => {
  const look = (answer) => mount(StateBadge, { props: { answer } });
  const drift = look(answerIn('drift'));

  expect([drift.text(), drift.attributes('data-state')]).toEqual(['Count drifted', 'steady']);
  expect([false, true].map((isReading) => look({ ...answerIn('steady'), isReading }).find('.icon-checkmark').exists()))
    .toEqual([true, false]);
});

it('a badge has words and an icon, not only a colour', () => {
  const badge = mount(StateBadge, { props: { answer: answerIn('backoff') } });

  expect([badge.text(), badge.attributes('data-state'), badge.find('i.icon-warning').exists()]).toEqual(['Backoff', 'backoff', true]);
});

it('a range bar marks ready and wanted', () => {
  const bar = mount(RangeBar, { props: { pool: workersOf('scaling-up') } });

  expect(bar.findAll('.marker').map(({ element }) => element.style.left)).toEqual(['100%', '0%']);
  expect(bar.attributes('aria-label')).toBe('1 between a minimum of 1 and a maximum of 4');
});

it('a list that was cut short says so', () => {
  const list = mount(ListState, {
    props:  { reading: { value: { cutAt: 50_000 } }, empty: false },
    global: { directives: { 'clean-html': {} }, stubs: ['t'] },
  });

  expect(list.text()).toBe('Only the first 50,000 were read. The rest are left out.');
});

it('unknown is not shown as zero', () => {
  expect(poolCounts(workersOf('stopped'))).toBe('1 wanted');
});

it('the preview says in words what will happen', () => {
  const pool = workersOf('at-max');
  const preview = mount(ChangePreview, { props: { reviews: reviewDraft([pool], { [pool.id]: { max: '3', count: '3' } }), paused: false } });

  expect(preview.get('li').text()).toBe('workers: bounds go from 1–4 to 1–3; removes 1 machine without draining (4 → 3).');
});

it('a count that is typed back to what it is leaves the draft', () => {
  const pool = workersOf('at-max');
  const { draft, edit } = useDraft(() => [pool], { [pool.id]: { count: '2' } });

  expect(draft.value[pool.id]).toMatchObject({ count: '2', countSeen: 4 });
  edit(pool, { count: '4' });
  expect(draft.value[pool.id]).not.toHaveProperty('count');
});
