// A Rancher API token expires, and the autoscaler reads it once. This job swaps it for a new one in time.
import { DAY } from '../../kube/duration';

export const RELEASE_NAME = 'cluster-autoscaler';
export const SECRET_NAME = 'autoscaler-cloud-config';
export const MOUNT_PATH = '/config';

const NAME = 'autoscaler-token-renewal';

/** The old token is deleted last, so a run that fails leaves a working autoscaler. */
const SCRIPT = `set -euo pipefail
old=$(< ${ MOUNT_PATH }/token)
trust=$([ -s ${ MOUNT_PATH }/ca.crt ] && echo --cacert ${ MOUNT_PATH }/ca.crt || true)
rancher() { curl -sSf $trust -H "Authorization: Bearer $old" -H 'Content-Type: application/json' "$@"; }
new=$(rancher "$RANCHER_URL/v3/tokens" -d '{"description":"cluster-autoscaler"}' | jq -er .token)
kubectl -n kube-system patch secret ${ SECRET_NAME } -p "{\\"stringData\\":{\\"token\\":\\"$new\\"}}"
kubectl -n kube-system rollout restart deployment ${ RELEASE_NAME }
kubectl -n kube-system rollout status deployment ${ RELEASE_NAME } --timeout=10m
old_name=\${old%%:*} old=$new
rancher -X DELETE -o /dev/null "$RANCHER_URL/v3/tokens/$old_name"
`;

/** Often enough for a run or two to fail, and no more: each restarts the autoscaler, and with it its timers. */
function scheduleFor(tokenLifetime: number): string {
  if (tokenLifetime >= 21 * DAY) {
    return '@weekly';
  }

  return tokenLifetime >= 3 * DAY ? '@daily' : '@hourly';
}

export interface Renewal {
  serverUrl: string;
  /** Rancher's own image with bash, curl, jq and kubectl. */
  shellImage: string;
  tokenLifetime: number;
}

export function renewalObjects({ serverUrl, shellImage, tokenLifetime }: Renewal): object[] {
  const metadata = { name: NAME, namespace: 'kube-system' };
  const rbac = 'rbac.authorization.k8s.io';
  const container = {
    name:         'renew',
    image:        shellImage,
    command:      ['bash', '-c', SCRIPT],
    env:          [{ name: 'RANCHER_URL', value: serverUrl }],
    volumeMounts: [{ name: 'config', mountPath: MOUNT_PATH }],
  };
  const pod = {
    serviceAccountName: NAME,
    restartPolicy:      'Never',
    containers:         [container],
    volumes:            [{ name: 'config', secret: { secretName: SECRET_NAME } }],
  };
  const rules = [
    { apiGroups: [''], resources: ['secrets'], resourceNames: [SECRET_NAME], verbs: ['get', 'patch'] },
    { apiGroups: ['apps'], resources: ['deployments'], resourceNames: [RELEASE_NAME], verbs: ['get', 'list', 'watch', 'patch'] },
  ];
  const binding = { roleRef: { apiGroup: rbac, kind: 'Role', name: NAME }, subjects: [{ kind: 'ServiceAccount', ...metadata }] };
  const job = { schedule: scheduleFor(tokenLifetime), concurrencyPolicy: 'Forbid', jobTemplate: { spec: { template: { spec: pod } } } };

  return [
    { apiVersion: 'v1', kind: 'ServiceAccount', metadata },
    { apiVersion: `${ rbac }/v1`, kind: 'Role', metadata, rules },
    { apiVersion: `${ rbac }/v1`, kind: 'RoleBinding', metadata, ...binding },
    { apiVersion: 'batch/v1', kind: 'CronJob', metadata, spec: job },
  ];
}
