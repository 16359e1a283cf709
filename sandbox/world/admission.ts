// What the API server does with a write. `npm run test:contract` holds this to a real one.
import { applyOperation, getValueByPointer, type Operation } from 'fast-json-patch';
import { type Pool, poolsOf, type Resource } from '../types';

export class Refusal extends Error {
  readonly status: number;
  readonly reason: string;

  constructor(status: number, reason: string, message: string) {
    super(message);
    this.status = status;
    this.reason = reason;
  }
}

const isSet = (value: unknown): value is number => value !== undefined && value !== null;

function poolFault({ quantity, autoscalingMinSize: min, autoscalingMaxSize: max, etcdRole, controlPlaneRole }: Pool): string | undefined {
  const faults: [boolean, string][] = [
    [[quantity, min, max].some((value) => isSet(value) && !Number.isInteger(value)), 'must be of type integer'],
    [isSet(quantity) && quantity < 0, 'quantity should be greater than or equal to 0'],
    [isSet(min) !== isSet(max), 'AutoscalingMinSize and AutoscalingMaxSize must both be set if enabling cluster-autoscaling'],
    [isSet(min) && isSet(max) && min > max, 'AutoscalingMinSize must be less than or equal to AutoscalingMaxSize when both are non-nil'],
    [!!etcdRole && isSet(min) && min <= 0, 'AutoscalingMinSize must be greater than 0 when EtcdRole is true'],
    [!!controlPlaneRole && isSet(min) && min <= 0, 'AutoscalingMinSize must be greater than 0 when ControlPlaneRole is true'],
  ];

  return faults.find(([applies]) => applies)?.[1];
}

export function admit(object: Resource, old: Resource | undefined): Resource {
  if (old && object.metadata.resourceVersion !== old.metadata.resourceVersion) {
    throw new Refusal(409, 'Conflict', 'the object has been modified; please apply your changes to the latest version and try again');
  }
  poolsOf(object).forEach((pool, index) => {
    const fault = poolFault(pool);

    if (fault) {
      throw new Refusal(
        422,
        'Invalid',
        `Cluster.provisioning.cattle.io "${ object.metadata.name }" is invalid: spec.rkeConfig.machinePools[${ index }]: ${ fault }`,
      );
    }
  });

  return object;
}

export function patched(object: Resource, operations: Operation[]): Resource {
  const document = structuredClone(object);

  try {
    for (const operation of operations) {
      const parent = operation.path.slice(0, operation.path.lastIndexOf('/'));
      // Unlike RFC 6902, the API server lets a test for null pass on an absent key, though not under an absent parent.
      const testsAbsence =
        operation.op === 'test' &&
        operation.value === null &&
        getValueByPointer(document, parent) &&
        getValueByPointer(document, operation.path) === undefined;

      if (!testsAbsence) {
        applyOperation(document, operation, true);
      }
    }
  } catch {
    throw new Refusal(422, 'Invalid', 'the server rejected our request due to an error in our request');
  }

  return admit(document, object);
}
