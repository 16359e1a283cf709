import type { Cluster } from '../../domain/model/cluster';
import { mayOffer, type SwitchAction } from '../../domain/scaling/pausing';
import type { RowAction } from '../../rancher/dashboard/register';
import { autoscalingOf } from '../reads/useAutoscaling';
import { askToPause, editScaling, resumeAll } from './actions';

const offers = (action: SwitchAction) => (cluster: Cluster): boolean => mayOffer(autoscalingOf(cluster), action);

/** The dashboard's labels are fixed, so Pause and Resume are two actions, of which a row shows one. */
export const ROW_ACTIONS: RowAction[] = [
  {
    label:     'menu.edit',
    icon:      'icon-edit',
    bulk:      false,
    isOffered: (cluster) => autoscalingOf(cluster).editable,
    run:       ([cluster]) => editScaling({ cluster }),
  },
  { label: 'menu.pause', icon: 'icon-pause', bulk: true, isOffered: offers('pause'), run: (clusters) => askToPause(clusters) },
  { label: 'menu.resume', icon: 'icon-play', bulk: true, isOffered: offers('resume'), run: resumeAll },
];
