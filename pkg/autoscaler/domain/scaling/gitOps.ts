// For clusters that are kept in Git: who may undo an edit, and the edit as YAML.
import { dump } from 'js-yaml';
import { groupBy } from '../collections';
import type { KubeObject } from '../kube/objects';
import { applyChange, targetKey } from './patch';
import type { PoolReview } from './review';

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
    writers:   managedFields
      .map(({ manager }) => manager)
      .join()
      .toLowerCase(),
  };

  return MANAGERS.find(([, isVisible]) => isVisible(marks))?.[0] ?? null;
}

/** Stands for a removed key until the excerpt is dumped. */
const REMOVED = '\0';

function excerptOf(reviews: PoolReview[]): object {
  const excerpt = {};

  for (const { pool, changes } of reviews) {
    const listIndex = changes[0].path.findIndex((key) => typeof key === 'number');

    if (listIndex >= 0) {
      applyChange(excerpt, { path: [...changes[0].path.slice(0, listIndex + 1), 'name'], value: pool.name });
    }
    changes.forEach(({ path, value }) => applyChange(excerpt, { path, value: value ?? REMOVED }));
  }

  return JSON.parse(JSON.stringify(excerpt), (key, value) =>
    key === 'machinePools' ? Object.values(value) : value === REMOVED ? null : value,
  );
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
