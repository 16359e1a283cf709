import fs from 'node:fs';
import path from 'node:path';
import { Failure } from './failure';
import { CACHE } from './paths';
import { findOnPath, step } from './process';

const CONDA_PACKAGES = {
  etcd:                      'etcd',
  'kube-apiserver':          'kubernetes-server',
  'kube-scheduler':          'kubernetes-server',
  'kube-controller-manager': 'kubernetes-server',
  kubectl:                   'kubernetes-client',
  helm:                      'kubernetes-helm',
  actionlint:                'actionlint',
};

/** A program from PATH, or else from conda-forge. */
export async function ensureTool(name: keyof typeof CONDA_PACKAGES): Promise<string> {
  const prefix = path.join(CACHE, 'tools', CONDA_PACKAGES[name]);
  const tool = findOnPath(name) ?? path.join(prefix, 'bin', name);
  const installer = ['micromamba', 'mamba', 'conda'].map(findOnPath).find(Boolean);

  if (fs.existsSync(tool)) {
    return tool;
  }
  if (!installer) {
    throw new Failure(`${ name } is not on PATH. Install it, or install micromamba to get it from conda-forge.`);
  }
  fs.rmSync(prefix, { recursive: true, force: true });
  await step(`Installing ${ name }`, installer, [
    'create',
    '-y',
    '-p',
    prefix,
    '--override-channels',
    '-c',
    'conda-forge',
    CONDA_PACKAGES[name],
  ]);

  return tool;
}
