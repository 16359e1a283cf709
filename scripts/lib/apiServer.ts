// A real etcd, kube-apiserver, kube-scheduler and the controllers of workloads on loopback, in a temporary folder.
import { type ChildProcess, spawn } from 'node:child_process';
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import https from 'node:https';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from './failure';
import { freePorts } from './ports';
import { ensureTool } from './tools';

export interface ApiServer {
  url: string;
  token: string;
  certificate: string;
}

const START_SECONDS = 90;

function isReady({ url, token, certificate }: ApiServer): Promise<boolean> {
  return new Promise((resolve) => {
    const options = { ca: fs.existsSync(certificate) ? fs.readFileSync(certificate) : '', headers: { authorization: `Bearer ${ token }` } };

    https.get(`${ url }/readyz`, options, (response) => resolve(response.resume().statusCode === 200)).on('error', () => resolve(false));
  });
}

const kubeconfigOf = ({ url, token, certificate }: ApiServer) => ({
  clusters:          [{ name: 'test', cluster: { server: url, 'certificate-authority': certificate } }],
  users:             [{ name: 'test', user: { token } }],
  contexts:          [{ name: 'test', context: { cluster: 'test', user: 'test' } }],
  'current-context': 'test',
});

export async function withApiServer(use: (server: ApiServer) => Promise<void>): Promise<void> {
  const [etcd, apiserver, scheduler] = [await ensureTool('etcd'), await ensureTool('kube-apiserver'), await ensureTool('kube-scheduler')];
  const controllers = await ensureTool('kube-controller-manager');
  const [client, peer, secure] = await freePorts(3);
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'apiserver-'));
  const file = (name: string) => path.join(folder, name);
  const server = { url: `https://127.0.0.1:${ secure }`, token: randomUUID(), certificate: file('apiserver.crt') };
  const children: ChildProcess[] = [];

  function start(program: string, flags: Record<string, string | number>): void {
    const log = fs.openSync(file('log'), 'a');

    children.push(spawn(program, Object.entries(flags).map(([flag, value]) => `--${ flag }=${ value }`), { stdio: ['ignore', log, log] }));
  }

  fs.writeFileSync(file('tokens'), `${ server.token },admin,admin,system:masters\n`);
  fs.writeFileSync(file('key'), generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ type: 'pkcs1', format: 'pem' }));

  try {
    start(etcd, {
      'data-dir':                    file('etcd'),
      'listen-client-urls':          `http://127.0.0.1:${ client }`,
      'advertise-client-urls':       `http://127.0.0.1:${ client }`,
      'listen-peer-urls':            `http://127.0.0.1:${ peer }`,
      'initial-advertise-peer-urls': `http://127.0.0.1:${ peer }`,
      'initial-cluster':             `default=http://127.0.0.1:${ peer }`,
    });
    start(apiserver, {
      'etcd-servers':                     `http://127.0.0.1:${ client }`,
      'bind-address':                     '127.0.0.1',
      'advertise-address':                '127.0.0.1',
      'endpoint-reconciler-type':         'none',
      'secure-port':                      secure,
      'cert-dir':                         folder,
      'token-auth-file':                  file('tokens'),
      'authorization-mode':               'RBAC',
      'service-account-key-file':         file('key'),
      'service-account-signing-key-file': file('key'),
      'service-account-issuer':           server.url,
      'service-cluster-ip-range':         '10.0.0.0/24',
      // These wait for controllers that do not run here.
      'disable-admission-plugins':        'ServiceAccount,TaintNodesByCondition',
    });
    for (let waited = 0; !await isReady(server); waited++) {
      if (waited > START_SECONDS || children.some(({ exitCode }) => exitCode !== null)) {
        throw new Failure(`${ fs.readFileSync(file('log'), 'utf8').slice(-3000) }\nThe API server did not start.`);
      }
      await sleep(1000);
    }
    fs.writeFileSync(file('kubeconfig'), JSON.stringify(kubeconfigOf(server)));
    start(scheduler, { kubeconfig: file('kubeconfig'), 'leader-elect': 'false', 'secure-port': 0 });
    start(controllers, {
      kubeconfig:       file('kubeconfig'),
      'leader-elect':   'false',
      'secure-port':    0,
      'kube-api-qps':   200,
      'kube-api-burst': 200,
      controllers:      'deployment,replicaset,statefulset,job,disruption',
    });
    await use(server);
  } finally {
    await Promise.all(children.map((child) => child.kill('SIGKILL') && once(child, 'exit')));
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
