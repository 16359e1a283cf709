// What the buttons and menu items do.
import { shallowReactive } from 'vue';
import type { Draft } from '../domain/scaling/draft';
import type { Cluster } from '../domain/sources/source';
import { growl, openDialog, t } from '../rancher/host';
import { autoscalingOf } from './useAutoscaling';
import { outcomeText } from './wording';
import { resume } from './writes';

export interface ScalingRequest {
  cluster: Cluster;
  prefill?: Draft;
  /** Shows this pool alone, with one of its folded sections open. */
  poolId?: string;
  show?: 'capacity' | 'tuning';
}

export interface PauseRequest {
  clusters: Cluster[];
  action: 'pause' | 'resume';
  rollouts?: string[];
}

export const editScaling = (request: ScalingRequest): void => openDialog('Scaling', request);

export const editNaming = (cluster: Cluster, poolId: string): void => openDialog('Naming', { cluster, poolId });

export const askToPause = (clusters: Cluster[], rollouts?: string[]): void =>
  openDialog('Pause', { clusters, rollouts, action: 'pause' } satisfies PauseRequest);

const resuming = shallowReactive(new Set<string>());

export const isResuming = ({ id }: Cluster): boolean => resuming.has(id);

async function resumeOne(cluster: Cluster): Promise<void> {
  const { control } = autoscalingOf(cluster).pause;

  if (control && !isResuming(cluster)) {
    resuming.add(cluster.id);
    const outcome = await resume(cluster, control);

    resuming.delete(cluster.id);
    if (outcome.result === 'saved') {
      growl('success', t('pause.resumedOne', { cluster: cluster.name }));
    } else {
      growl('error', t('pause.notResumedOne', { cluster: cluster.name }), outcomeText(outcome));
    }
  }
}

/** One cluster is resumed at once. Several get a dialog, with a result for each. */
export function resumeAll(clusters: Cluster[]): void {
  if (clusters.length === 1) {
    resumeOne(clusters[0]);
  } else {
    openDialog('Pause', { clusters, action: 'resume' } satisfies PauseRequest);
  }
}
