import fs from 'node:fs';
import path from 'node:path';
import { withApiServer } from './lib/apiServer';
import { Failure } from './lib/failure';
import { bin } from './lib/paths';
import { run } from './lib/process';
import { ensureTool } from './lib/tools';

export async function main(args: string[]): Promise<void> {
  const crds = process.env.RANCHER_CRDS && path.resolve(process.env.INIT_CWD ?? '', process.env.RANCHER_CRDS);

  if (!crds || !fs.existsSync(crds)) {
    throw new Failure('Set RANCHER_CRDS to a folder with the CRDs of Rancher and Cluster API; docs/development.md says which.');
  }

  const clients = [await ensureTool('kubectl'), await ensureTool('helm')].map((tool) => path.dirname(tool));
  const PATH = [...clients, process.env.PATH].join(path.delimiter);

  await withApiServer(({ url, token, certificate }) => run(bin('jest'), [...args, '--runInBand', '--selectProjects', 'contract'], {
    env: { PATH, RANCHER_CRDS: crds, KUBE_URL: url, KUBE_TOKEN: token, NODE_EXTRA_CA_CERTS: certificate }
  }));
}
