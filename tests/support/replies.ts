// What a real Rancher answered. See sandbox/recordings/README.md.
import fs from 'node:fs';
import path from 'node:path';

const FOLDER = path.resolve(__dirname, '../../sandbox/recordings');

export const RECORDED_REPLIES = fs.readdirSync(FOLDER)
  .filter((file) => file.endsWith('-replies.json'))
  .flatMap((file) => JSON.parse(fs.readFileSync(path.join(FOLDER, file), 'utf8')));

/** A request without its names, its query and its API version. */
export function kindOfRequest(method, url) {
  const general = url.split('?')[0]
    .replace(/^\/k8s\/clusters\/[^/]+/, '/k8s')
    .replace(/(?<=\/services\/)[^/]+(?=\/proxy\/)/, 'NAME')
    .replace(/\/v1beta\d\//, '/v1/')
    .replace(/^(\/v1\/[^/]+)\/[^/]+\/[^/]+$/, '$1/NAME')
    .replace(/^(\/v1\/[^/]+)\/(?!NAME)[^/]+$/, '$1')
    .replace(/\/namespaces\/[^/]+(\/\w+)\/[^/]+$/, '$1/NAME')
    .replace(/\/nodes\/[^/]+$/, '/nodes/NAME')
    .replace(/\/namespaces\/[^/]+\//, '/');

  return `${ method } ${ general }`;
}

const RECORDED_KINDS = new Set(RECORDED_REPLIES.map(({ method, path: url }) => kindOfRequest(method, url)));

/** The recorded Rancher had no native Cluster API cluster. These are taken to be answered as MachineDeployments and Machines are. */
const ONLY_NATIVE = /machinepools|kubeadmcontrolplanes|cluster\.x-k8s\.io[./](v1\/)?clusters|^GET \/v1\/(apps\.deployments|pods)|^PATCH \/apis\/apps/;

/** Nor had it a metrics-server. Rancher's proxy passes this on like any other list. */
const POD_METRICS = 'GET /k8s/apis/metrics.k8s.io/v1/pods';

export const isRecordedKind = (kind) => RECORDED_KINDS.has(kind) || ONLY_NATIVE.test(kind) || kind === POD_METRICS;
