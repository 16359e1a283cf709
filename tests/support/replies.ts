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
    .replace(/\/v1beta\d\//, '/v1/')
    .replace(/^(\/v1\/[^/]+)\/[^/]+\/[^/]+$/, '$1/NAME')
    .replace(/^(\/v1\/[^/]+)\/(?!NAME)[^/]+$/, '$1')
    .replace(/\/namespaces\/[^/]+(\/\w+)\/[^/]+$/, '$1/NAME')
    .replace(/\/namespaces\/[^/]+\//, '/');

  return `${ method } ${ general }`;
}
