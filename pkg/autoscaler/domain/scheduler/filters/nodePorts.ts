import type { ContainerPort } from 'kubernetes-types/core/v1';
import { workloadOf } from '../../kube/pods';
import type { NodeInfo } from '../nodeInfo';
import type { Check, Filter } from './filter';

const EVERY_ADDRESS = '0.0.0.0';

const nameOf = ({ hostPort, protocol }: ContainerPort): string => `${ hostPort }/${ protocol || 'TCP' }`;

function clash(a: ContainerPort, b: ContainerPort): boolean {
  const addresses = [a, b].map(({ hostIP }) => hostIP || EVERY_ADDRESS);

  return nameOf(a) === nameOf(b) && (addresses[0] === addresses[1] || addresses.includes(EVERY_ADDRESS));
}

function checkOf(port: ContainerPort): Check {
  const clashes = (other: ContainerPort) => clash(port, other);
  const userOn = ({ pods }: NodeInfo) => pods.find(({ podClass }) => podClass.hostPorts.some(clashes));

  return {
    admits: (node) => !userOn(node),
    explain(node) {
      const user = userOn(node);

      return [{ code: 'host-port', values: { port: nameOf(port) }, object: user && workloadOf(user.pod) }];
    },
  };
}

export const nodePorts: Filter = (podClass) => podClass.hostPorts.map(checkOf);
