// For clusters that are kept in Git: who may undo an edit, and the edit as YAML.
import { dump } from 'js-yaml';
import { groupBy } from '../collections';
import type { KubeObject } from '../kube/objects';
import { applyChanges, targetKey } from '../model/patch';
import { isWritten, type PoolReview } from './review';

interface Marks {
  has(key: string): boolean;
  managedBy: string;
  writers: string;
}

/** The first match wins: Fleet deploys through Helm, and leaves Helm's marks too. */
const MANAGERS: [name: string, isVisible: (marks: Marks) => boolean][] = [
  [
    'Fleet',
    ({ has, writers }) => has('fleet.cattle.io/bundle-name') ||
      /fleetagent/.test(writers) ||
      (has('objectset.rio.cattle.io/id') && has('meta.helm.sh/release-name')),
  ],
  ['Argo CD', ({ has, writers }) => has('argocd.argoproj.io/tracking-id') || has('argocd.argoproj.io/instance') || /argocd/.test(writers)],
  ['Flux', ({ has }) => has('kustomize.toolkit.fluxcd.io/name') || has('helm.toolkit.fluxcd.io/name')],
  ['Terraform', ({ managedBy, writers }) => /terraform|opentofu/.test(`${ managedBy } ${ writers }`)],
  ['Helm', ({ has, managedBy }) => has('meta.helm.sh/release-name') || managedBy === 'helm'],
];

export function visibleManager({ metadata: { labels = {}, annotations = {}, managedFields = [] } }: KubeObject): string | null {
  const marks: Marks = {
    has:       (key) => key in labels || key in annotations,
    managedBy: (labels['app.kubernetes.io/managed-by'] ?? '').toLowerCase(),
    writers:   managedFields.map(({ manager }) => manager).join().toLowerCase(),
  };

  return MANAGERS.find(([, isVisible]) => isVisible(marks))?.[0] ?? null;
}

/** Stands for a removed key until the excerpt is dumped. */
const REMOVED = '\0';

function excerptOf(reviews: PoolReview[]): object {
  const excerpt = {};

  for (const { pool, changes } of reviews) {
    const { path } = changes[0];
    const listIndex = path.findIndex((key) => typeof key === 'number');
    const naming = listIndex < 0 ? [] : [{ path: [...path.slice(0, listIndex + 1), 'name'], value: pool.name }];

    applyChanges(excerpt, [...naming, ...changes.map((change) => ({ ...change, value: change.value ?? REMOVED }))]);
  }

  return JSON.parse(JSON.stringify(excerpt), (key, value) => {
    if (key === 'machinePools') {
      return Object.values(value);
    }

    return value === REMOVED ? null : value;
  });
}

/** The changed fields of each object. `kind` is left out on purpose: applied as it is, this would delete the other pools. */
export function changesAsYaml(reviews: PoolReview[], heading: (object: string) => string): string {
  const byObject = groupBy(
    reviews.filter(({ changes }) => changes.length),
    ({ pool }) => pool.address && targetKey(pool.address.target),
  );

  return [...byObject]
    .map(([key, group]) => `# ${ heading((key ?? '').slice(1)) }\n${ dump(excerptOf(group), { lineWidth: -1 }) }`)
    .join('---\n');
}

/** In HCL, `${` and `%{` start a template even within quotes. */
const hclString = (text: string): string => JSON.stringify(text).replace(/([$%])\{/g, '$1$1{');

/** Terraform's `rancher2_cluster_v2` has no fields for Rancher's own bounds, only for annotations. */
export const hasHclForm = ({ pool }: PoolReview): boolean => pool.address?.target.kind === 'Cluster' && pool.address.boundsAreText;

function poolAsHcl({ pool, values, changes }: PoolReview): string {
  const annotationChanges = changes.filter(({ path }) => path.at(-2) === 'machineDeploymentAnnotations');
  const annotations = { ...pool.annotations, ...Object.fromEntries(annotationChanges.map(({ path, value }) => [path.at(-1), value])) };
  const entries = Object.entries(annotations).filter(([, value]) => value !== undefined);

  return [
    'machine_pools {',
    `  name                = ${ hclString(pool.name) }`,
    ...changes.some(({ field }) => field === 'count') ? [`  quantity            = ${ Number(values.count) }`] : [],
    `  drain_before_delete = ${ values.drains }`,
    '  annotations = {',
    ...entries.map(([key, value]) => `    ${ hclString(key) } = ${ hclString(String(value)) }`),
    '  }',
    '}\n',
  ].join('\n');
}

/** The changed pools as `machine_pools` blocks. Each has all of its annotations, since Terraform replaces the map. */
export function changesAsHcl(reviews: PoolReview[], heading: string): string {
  return `# ${ heading }\n${ reviews.filter(isWritten).map(poolAsHcl).join('\n') }`;
}
