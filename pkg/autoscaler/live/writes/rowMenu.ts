import type { Cluster } from '../../domain/model/cluster';
import { mayOffer, type SwitchAction } from '../../domain/scaling/pausing';
import type { RowAction } from '../../rancher/dashboard/register';
import { autoscalingOf } from '../reads/useAutoscaling';
import { askToPause, editScaling, resumeAll } from './actions';

const offers = (action: SwitchAction) => (cluster: Cluster): boolean => mayOffer(autoscalingOf(cluster), action);

export const ROW_MENU: Record<'edit' | 'pause' | 'resume', Pick<RowAction, 'isOffered' | 'run'>> = {
  edit:   { isOffered: (cluster) => autoscalingOf(cluster).editable, run: ([cluster]) => editScaling({ cluster }) },
  pause:  { isOffered: offers('pause'), run: (clusters) => askToPause(clusters) },
  resume: { isOffered: offers('resume'), run: resumeAll },
};
