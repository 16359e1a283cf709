// People make snapshots with kubectl, yq and an editor. This gives each field the type that the API would.
import { isRecord } from '../collections';
import type { Strings } from '../kube/objects';
import type { Shape } from '../kube/shape';
import { SHAPES } from '../model/shapes';
import { SnapshotError } from './snapshotError';

const named = (names: string): Set<string> => new Set(names.split(/\s+/));

const NUMBERS = named(`formatVersion replicas readyReplicas updatedReplicas upToDateReplicas quantity autoscalingMinSize
  autoscalingMaxSize hostnameLengthLimit count deprecatedCount priority terminationGracePeriodSeconds disruptionsAllowed
  maxSkew minDomains hostPort restarts`);
const SWITCHES = named(`controller unschedulable etcdRole controlPlaneRole workerRole drainBeforeDelete byRancher native
  writable onlyWaitingPods`);
const TEXTS = named('name namespace nodeName key value values message version autoscalerVersion kubernetesVersion');
const TEXT_MAPS = named(`labels annotations machineDeploymentAnnotations nodeSelector matchLabels capacity allocatable requests
  overhead flags data`);
const LISTS = named(`containers initContainers volumes ports tolerations taints conditions ownerReferences managedFields values
  matchExpressions matchFields nodeSelectorTerms topologySpreadConstraints machinePools drivers autoscalers unread`);

/** Any other field is left as it is. It may be free-form, as a chart's values are, and have any name for any type. */
const READ: Shape = { ...SHAPES, events: true, unread: true };

const shapeOf = (key: string, within: Shape | undefined): Shape | undefined =>
  (within === true || within instanceof RegExp ? true : within?.[key]);

/** No Kubernetes object is this deep. YAML aliases can make a loop. */
const MAX_DEPTH = 40;

/** Made only for an error, since a large snapshot has millions of fields. */
type Where = () => string;

const invalid = (where: Where, value: unknown, wanted: string): SnapshotError => {
  const found = isRecord(value) || Array.isArray(value) ? '' : `${ JSON.stringify(value) }, `;

  return new SnapshotError('invalid', `${ where() } is ${ found }not ${ wanted }`);
};

function toNumber(value: unknown, where: Where): number {
  if (!/^\s*-?\d+\s*$/.test(String(value)) || typeof value === 'object') {
    throw invalid(where, value, 'a whole number');
  }

  return Number(value);
}

function toSwitch(value: unknown, where: Where): boolean {
  if (!/^(true|false)$/i.test(String(value))) {
    throw invalid(where, value, 'true or false');
  }

  return String(value).toLowerCase() === 'true';
}

function toTextMap(map: unknown, where: Where): Strings {
  if (!isRecord(map)) {
    throw invalid(where, map, 'a map');
  }
  const entries = Object.entries(map).filter(([, value]) => value !== null);

  return Object.fromEntries(entries.map(([key, value]) => [key, String(value)]));
}

function toScalar(value: unknown, field: string): unknown {
  // YAML reads a condition's unquoted `True` as a boolean.
  if (field === 'status' && typeof value === 'boolean') {
    return value ? 'True' : 'False';
  }

  return TEXTS.has(field) ? String(value) : value;
}

/** Nulls are dropped. `budget` is how many values the text can hold without aliases. */
export function normalize(root: unknown, budget: number): unknown {
  let remaining = budget;

  function ofField(value: unknown, field: string, where: Where, depth: number, shape: Shape | undefined): unknown {
    if (NUMBERS.has(field)) {
      return toNumber(value, where);
    }
    if (SWITCHES.has(field)) {
      return toSwitch(value, where);
    }
    if (TEXT_MAPS.has(field)) {
      return toTextMap(value, where);
    }
    if (LISTS.has(field) && !Array.isArray(value)) {
      throw invalid(where, value, 'a list');
    }

    return ofValue(value, field, where, depth, shape);
  }

  function ofValue(value: unknown, field: string, where: Where, depth: number, shape: Shape | undefined): unknown {
    if (--remaining < 0 || depth > MAX_DEPTH) {
      throw new SnapshotError('malformed', 'it has runaway YAML aliases or nesting');
    }
    if (Array.isArray(value)) {
      const items = value.filter((item) => item !== null);

      return items.map((item, index) => ofValue(item, field, () => `${ where() }[${ index }]`, depth + 1, shape));
    }
    if (!isRecord(value)) {
      return shape ? toScalar(value, field) : value;
    }
    // The keys of `sizes` are names of groups, and those of `fieldsV1` are not fields either.
    const entries = Object.entries(value).filter(([key, inner]) => inner !== null && key !== 'fieldsV1');
    const hasFields = field !== 'sizes' && field !== 'reads';
    const pathTo = (key: string) => () => [where(), key].filter(Boolean).join('.');

    return Object.fromEntries(entries.map(([key, inner]) => {
      const own = shapeOf(key, shape);
      const read = own && hasFields ? ofField : ofValue;

      return [key, read(inner, key, pathTo(key), depth + 1, own)];
    }));
  }

  return ofValue(root, '', () => '', 0, READ);
}
