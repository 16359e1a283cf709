import type { Cluster } from '../domain/sources/source';
import type { RowAction } from '../rancher/register';
import { askToPause, editScaling, resumeAll } from './actions';
import { autoscalingOf } from './useAutoscaling';

const canSwitch =
  (whenPaused: boolean) => (cluster: Cluster): boolean => {
    const { control, paused } = autoscalingOf(cluster).pause;

    return !!control && paused === whenPaused;
  };

/** The dashboard's labels are fixed, so Pause and Resume are two actions, of which a row shows one. */
export const ROW_ACTIONS: RowAction[] = [
  {
    label:     'menu.edit',
    icon:      'icon-edit',
    bulk:      false,
    isOffered: (cluster) => autoscalingOf(cluster).editable,
    run:       ([cluster]) => editScaling({ cluster }),
  },
  { label: 'menu.pause', icon: 'icon-pause', bulk: true, isOffered: canSwitch(false), run: (clusters) => askToPause(clusters) },
  { label: 'menu.resume', icon: 'icon-play', bulk: true, isOffered: canSwitch(true), run: resumeAll },
];
