// Words for what more than one view says.
import type { Cause } from '../domain/autoscaler/events/causes';
import { groupBy } from '../domain/collections';
import type { ClusterAnswer } from '../domain/diagnosis/answer';
import { troubleInPlaceOfState } from '../domain/fleet/fleet';
import type { Message, Values } from '../domain/message';
import type { Problem } from '../domain/reading';
import { type PoolReview, warningsOf } from '../domain/scaling/review';
import type { Assessment } from '../domain/state/assess';
import type { Outcome } from '../rancher/api/commit';
import { formatList, t } from '../rancher/dashboard/i18n';
import type { Unread } from './reads/useAllPods';

export const say = (section: string, { code, values }: Message): string => t(`${ section }.${ code }`, values);

/** For a message whose `setting` is the code of one. */
export function sayOfSetting(section: 'issue' | 'effect', { code, values = {} }: Message, more: Values = {}): string {
  const setting = values.setting ? t(`setting.${ values.setting }`) : '';

  return say(section, { code, values: { ...values, ...more, setting } });
}

/** The same for the dialog, Rancher's form and its YAML. */
export const warningTexts = (reviews: PoolReview[]): string[] => reviews.flatMap((review) =>
  warningsOf(review).map((issue) => t('editor.ofPool', { pool: review.pool.name, text: sayOfSetting('issue', issue) })));

export const problemText = ({ kind, detail }: Problem): string => t(`problem.${ kind }`, { detail });

export const unreadText = ({ part, problem }: Unread): string =>
  t('tab.unchecked', { checks: t(`check.${ part }`), problem: problemText(problem) });

export const outcomeText = ({ result, problem }: Outcome): string =>
  t(`outcome.${ result }`, { problem: problem ? problemText(problem) : '' });

export const LABELLED_CAUSES = ['pausing', 'provisioning', 'installing', 'logged-out'];

/** Some causes say better than their state what is going on. */
function stateLabel({ state, cause }: Assessment): string {
  const isLabelled = cause && state !== 'off' && LABELLED_CAUSES.includes(cause.code);

  return isLabelled ? t(`causeLabel.${ cause.code }`) : t(`state.${ state }.label`);
}

/** In a word or two, the same on every screen. */
export function headlineOf(answer: ClusterAnswer): string {
  const trouble = troubleInPlaceOfState(answer);

  return trouble ? t(`finding.${ trouble.code }.label`) : stateLabel(answer.autoscaling);
}

/** One sentence for each kind of problem. */
export function gapTexts(gaps: { check: string; problem: Problem }[]): string[] {
  return [...groupBy(gaps, ({ problem }) => problem.kind).values()].map((alike) => t('tab.unchecked', {
    checks:  formatList(alike.map(({ check }) => t(`check.${ check }`))),
    problem: problemText({ ...alike[0].problem, detail: [...new Set(alike.map(({ problem }) => problem.detail))].join(', ') }),
  }));
}

/** One of the autoscaler's reasons for adding no node, with the pools' names where those are known. */
export function causeText({ code, text, count }: Cause, names = ''): string {
  return t(`refusal.${ code }`, { text, pools: names || t('pending.somePools', { count: count ?? 0 }) });
}
