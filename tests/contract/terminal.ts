// A user's terminal, with a kubeconfig as Rancher gives it: a context for each cluster, named after it.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const { KUBE_URL, KUBE_TOKEN, NODE_EXTRA_CA_CERTS } = process.env;

/** Beside the server's own files, and removed with them. */
export const FOLDER = fs.mkdtempSync(path.join(path.dirname(NODE_EXTRA_CA_CERTS), 'terminal-'));

/** It has no current context, so a command that names no cluster fails. */
const KUBECONFIG = {
  clusters: [{ name: 'test', cluster: { server: KUBE_URL, 'certificate-authority': NODE_EXTRA_CA_CERTS } }],
  users:    [{ name: 'test', user: { token: KUBE_TOKEN } }],
  contexts: ['shop', 'local'].map((name) => ({ name, context: { cluster: 'test', user: 'test' } })),
};

fs.writeFileSync(path.join(FOLDER, 'kubeconfig'), JSON.stringify(KUBECONFIG), { mode: 0o600 });

/** What it printed. Throws where it fails. */
export function sh(command, input = '') {
  const env = { PATH: process.env.PATH, HOME: FOLDER, KUBECONFIG: path.join(FOLDER, 'kubeconfig') };
  const { status, stdout, stderr } = spawnSync('bash', ['-ec', command], { env, input, cwd: FOLDER, encoding: 'utf8' });

  if (status !== 0) {
    throw new Error(`${ command }\n${ stdout }${ stderr }`);
  }

  return stdout;
}
