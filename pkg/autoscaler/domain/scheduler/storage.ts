// What a pod's claims mean for its node.
import { present } from '../collections';
import { type KubeObject, type ObjectRef, type Pod, refOf, type StorageClass, type Volume } from '../kube/objects';
import { refKey, schedulingOf } from '../kube/pods';
import type { Lists } from '../model/snapshot';
import { allOf, type NodeTerms } from './nodeTerms';
import { type Doubt, unread } from './refusal';

export type StorageLists = Pick<Lists, 'persistentVolumeClaims' | 'persistentVolumes' | 'storageClasses' | 'csiNodes'>;

export interface ResolvedClaim {
  ref: ObjectRef;
  /** No node can take the pod while this lasts. */
  fault?: 'claim-missing' | 'claim-unbound';
  /** Where its volume is, or could be made. A node has to meet all. */
  places: NodeTerms[];
  /** The CSI driver that attaches it. */
  driver?: string;
  /** It is still to be made from a template, so each copy of the pod gets its own. */
  isFresh?: boolean;
  /** Only one pod may use it. */
  isExclusive?: boolean;
}

export interface Storage {
  resolve(pod: Pod): { claims: ResolvedClaim[]; doubts: Doubt[] };
}

type Resolution = Omit<ResolvedClaim, 'ref'> & { doubt?: Doubt };

const NO_PROVISIONER = 'kubernetes.io/no-provisioner';
/** The CSI drivers that have taken over the in-tree volumes, by the volume's field and by the class's provisioner. */
const MIGRATED = [
  { field: 'awsElasticBlockStore', provisioner: 'kubernetes.io/aws-ebs', driver: 'ebs.csi.aws.com' },
  { field: 'gcePersistentDisk', provisioner: 'kubernetes.io/gce-pd', driver: 'pd.csi.storage.gke.io' },
  { field: 'azureDisk', provisioner: 'kubernetes.io/azure-disk', driver: 'disk.csi.azure.com' },
  { field: 'cinder', provisioner: 'kubernetes.io/cinder', driver: 'cinder.csi.openstack.org' },
] as const;
const SELECTED_NODE = 'volume.kubernetes.io/selected-node';
const TOPOLOGY_LABELS = ['zone', 'region'].map((level) => ({
  current: `topology.kubernetes.io/${ level }`,
  beta:    `failure-domain.beta.kubernetes.io/${ level }`,
}));

/** An ephemeral volume's claim is named after the pod. */
export function claimNamesOf({ metadata, spec }: Pod): string[] {
  const names = spec.volumes?.map(({ name, persistentVolumeClaim, ephemeral }) =>
    (ephemeral ? `${ metadata.name }-${ name }` : persistentVolumeClaim?.claimName));

  return names?.filter(present) ?? [];
}

/** The scheduler has found them, so a list that lacks one is out of date. */
function hasItsClaims(pod: Pod): boolean {
  const message = schedulingOf(pod)?.message;

  return !!pod.spec.nodeName || (!!message && !/not found|waiting for ephemeral volume/.test(message));
}

/** Older volumes state their zones in a label. That binds only nodes which have a zone or a region themselves. */
function labelledPlaces({ metadata: { labels = {} } }: Volume): NodeTerms[] {
  const allKeys = TOPOLOGY_LABELS.flatMap(({ current, beta }) => [current, beta]);
  const hasNoTopology = allOf(allKeys.map((key) => ({ key, operator: 'DoesNotExist' })));

  return TOPOLOGY_LABELS.flatMap(({ current, beta }) => [current, beta].filter((key) => labels[key]).map((key) => {
    const values = labels[key].split('__');
    const nodeKeys = key === beta ? [current, beta] : [current];

    return [...nodeKeys.flatMap((nodeKey) => allOf([{ key: nodeKey, operator: 'In', values }])), ...hasNoTopology];
  }));
}

function allowedPlaces({ allowedTopologies = [] }: StorageClass): NodeTerms[] {
  const terms = allowedTopologies.flatMap(({ matchLabelExpressions = [] }) =>
    allOf(matchLabelExpressions.map((expression) => ({ ...expression, operator: 'In' }))));

  return terms.length ? [terms] : [];
}

const doubted = (doubt: Doubt): Resolution => ({ places: [], doubt });

const byName = <T extends KubeObject>(objects: T[] = []): Map<string, T> =>
  new Map(objects.map((object) => [object.metadata.name, object]));

export function storageOf(lists: StorageLists): Storage {
  const claims = new Map(lists.persistentVolumeClaims?.map((claim) => [refKey(refOf('PersistentVolumeClaim', claim)), claim]));
  const volumes = byName(lists.persistentVolumes);
  const classes = byName(lists.storageClasses);
  const available = lists.persistentVolumes?.filter(({ status }) => status?.phase === 'Available');
  const classesWithSpares = new Set(available?.map(({ spec }) => spec?.storageClassName));

  function ofBound(volumeName: string): Resolution {
    const volume = volumes.get(volumeName);

    if (!volume) {
      return doubted(unread('persistentVolumes'));
    }
    const affinity = volume.spec?.nodeAffinity?.required?.nodeSelectorTerms;
    const driver = volume.spec?.csi?.driver ?? MIGRATED.find(({ field }) => volume.spec?.[field])?.driver;

    return { places: [...affinity ? [affinity] : [], ...labelledPlaces(volume)], driver };
  }

  function ofUnbound(className = '', selectedNode?: string): Resolution {
    const storageClass = classes.get(className);

    if (!lists.storageClasses || !lists.persistentVolumes) {
      return doubted(unread(lists.storageClasses ? 'persistentVolumes' : 'storageClasses'));
    }
    if (storageClass?.volumeBindingMode !== 'WaitForFirstConsumer') {
      return { places: [], fault: 'claim-unbound' };
    }
    if (classesWithSpares.has(className)) {
      return doubted({ code: 'static-volumes' });
    }
    if (storageClass.provisioner === NO_PROVISIONER) {
      return { places: [], fault: 'claim-unbound' };
    }
    const selected = selectedNode ? [[{ matchFields: [{ key: 'metadata.name', operator: 'In', values: [selectedNode] }] }]] : [];
    const driver = MIGRATED.find(({ provisioner }) => provisioner === storageClass.provisioner)?.driver ?? storageClass.provisioner;

    return { places: [...allowedPlaces(storageClass), ...selected], driver };
  }

  function ofClaim(ref: ObjectRef, pod: Pod): Resolution {
    const claim = claims.get(refKey(ref));
    const template = pod.spec.volumes?.find(({ name }) => ref.name === `${ pod.metadata.name }-${ name }`)?.ephemeral?.volumeClaimTemplate;

    if (!lists.persistentVolumeClaims || (!claim && hasItsClaims(pod))) {
      return doubted(unread('persistentVolumeClaims'));
    }
    if (!claim && template) {
      // Without a class of its own it gets the default, which its claim would tell.
      const className = template.spec.storageClassName;

      return className ? { ...ofUnbound(className), isFresh: true } : doubted(unread('persistentVolumeClaims'));
    }
    if (!claim) {
      return { places: [], fault: 'claim-missing' };
    }
    const { volumeName, storageClassName, accessModes } = claim.spec ?? {};
    const resolution = volumeName ? ofBound(volumeName) : ofUnbound(storageClassName, claim.metadata.annotations?.[SELECTED_NODE]);

    return { ...resolution, isExclusive: accessModes?.includes('ReadWriteOncePod') };
  }

  function resolve(pod: Pod): ReturnType<Storage['resolve']> {
    const refs = claimNamesOf(pod).map((name) => ({ kind: 'PersistentVolumeClaim', namespace: pod.metadata.namespace, name }));
    const resolved = refs.map((ref) => ({ ref, ...ofClaim(ref, pod) }));
    const mayMeetLimit = !lists.csiNodes && resolved.some(({ driver }) => driver);

    return { claims: resolved, doubts: [...resolved.map(({ doubt }) => doubt), mayMeetLimit && unread('csiNodes')].filter(present) };
  }

  return { resolve };
}
