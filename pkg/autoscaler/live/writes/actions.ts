// What the buttons and menu items do.
import { shallowReactive } from 'vue';
import type { Question } from '../../domain/capacity/question';
import type { Cluster } from '../../domain/model/cluster';
import type { PauseControl } from '../../domain/model/pauseSwitch';
import { type Draft, type PoolEdit, withChange } from '../../domain/scaling/draft';
import { movesMachines } from '../../domain/scaling/effects';
import type { SwitchAction } from '../../domain/scaling/pausing';
import { isWritten, type PoolReview, reviewDraft, warningsOf } from '../../domain/scaling/review';
import { isAchieved } from '../../rancher/api/commit';
import { growl, openDialog } from '../../rancher/dashboard/dialogs';
import { t } from '../../rancher/dashboard/i18n';
import { autoscalingOf } from '../reads/useAutoscaling';
import { outcomeText } from '../wording';
import { saveDraft, switchAutoscaler } from './writes';

export interface ScalingRequest {
  cluster: Cluster;
  prefill?: Draft;
  /** Shows this pool alone, with one of its folded sections open. */
  poolId?: string;
  show?: 'capacity' | 'tuning';
  /** The what-if that the editor is to forecast. */
  question?: Question;
}

export interface PauseRequest {
  clusters: Cluster[];
  action: SwitchAction;
  rollouts?: string[];
}

export interface ConfirmRequest {
  cluster: Cluster;
  reviews: PoolReview[];
  /** Those that are still to be confirmed. */
  warnings: string[];
  decide(isConfirmed: boolean): void;
}

export const askToConfirm = (request: Omit<ConfirmRequest, 'decide'>): Promise<boolean> =>
  new Promise((resolve) => openDialog('Confirm', { ...request, decide: resolve } satisfies ConfirmRequest));

export const editScaling = (request: ScalingRequest): void => openDialog('Scaling', request);

export const editNaming = (cluster: Cluster, poolId: string): void => openDialog('Naming', { cluster, poolId });

export const askToPause = (clusters: Cluster[], rollouts?: string[]): void =>
  openDialog('Pause', { clusters, rollouts, action: 'pause' } satisfies PauseRequest);

const askToResume = (clusters: Cluster[]): void => openDialog('Pause', { clusters, action: 'resume' } satisfies PauseRequest);

const resuming = shallowReactive(new Set<string>());

export const isResuming = ({ id }: Cluster): boolean => resuming.has(id);

async function resumeOne(cluster: Cluster, control: PauseControl): Promise<void> {
  resuming.add(cluster.id);
  const outcome = await switchAutoscaler(cluster, control, { action: 'resume' });

  resuming.delete(cluster.id);
  if (outcome.result === 'changed') {
    askToResume([cluster]);
  } else if (isAchieved(outcome)) {
    growl('success', t('pause.resumedOne', { cluster: cluster.name }));
  } else {
    growl('error', t('pause.notResumedOne', { cluster: cluster.name }), outcomeText(outcome));
  }
}

/** One cluster is resumed at once, unless there is something to ask. Several get a dialog, with a result for each. */
export function resumeAll(clusters: Cluster[]): void {
  const [cluster] = clusters;
  const { control } = autoscalingOf(cluster).pause;

  if (clusters.length > 1 || !control) {
    askToResume(clusters);
  } else if (!isResuming(cluster)) {
    resumeOne(cluster, control);
  }
}

/** Saves an edit that changes no machine. Where it would, or has a risk, the editor shows that first. */
export async function saveAtOnce(cluster: Cluster, poolId: string, edit: PoolEdit): Promise<void> {
  const { facts, configuredPools } = autoscalingOf(cluster);
  const pool = configuredPools.find(({ id }) => id === poolId);
  const draft = { [poolId]: pool ? withChange(pool, {}, edit) : edit };
  const reviews = reviewDraft(configuredPools, draft);
  const needsReview = reviews.some((review) => warningsOf(review).length || review.effects.some(movesMachines));
  const isSavable = reviews.some(isWritten) && !needsReview;
  const outcome = isSavable ? await saveDraft(facts, draft, []) : null;

  if (!outcome || outcome.result === 'changed') {
    editScaling({ cluster, poolId, prefill: draft });
  } else if (outcome.result === 'saved') {
    growl('success', t('editor.saved', { cluster: cluster.name }));
  } else {
    growl('error', t('editor.title', { cluster: cluster.name }), outcomeText(outcome));
  }
}
