// What a Machine says of itself.
import { conditionsOf, type Machine } from '../kube/clusterObjects';
import type { Condition } from '../kube/objects';

const TELLING_CONDITIONS = ['InfrastructureReady', 'BootstrapConfigReady', 'BootstrapReady', 'Ready'];

/** A condition is also false while the machine is merely on its way. */
const FAILURE = /failed|error|failure detected|quota|insufficient|denied|forbidden|unauthorized|invalid/i;

/** v1beta2 has moved it, and prefers conditions. */
const failureMessageOf = ({ status }: Machine): string | undefined => status?.failureMessage ?? status?.deprecated?.v1beta1?.failureMessage;

/** The most telling first. */
function unmetConditionsOf(machine: Machine): Condition[] {
  const unmet = conditionsOf(machine).filter(({ status }) => status === 'False');

  return TELLING_CONDITIONS.flatMap((telling) => unmet.filter(({ type }) => type === telling));
}

export const machineError = (machine: Machine): string | undefined =>
  failureMessageOf(machine) ?? unmetConditionsOf(machine).find(({ message }) => message)?.message;

export function hasFailedToStart(machine: Machine): boolean {
  const { nodeRef, phase } = machine.status ?? {};
  const namesFailure = unmetConditionsOf(machine).some(({ severity, reason, message }) => FAILURE.test([severity, reason, message].join()));

  return !nodeRef && (phase === 'Failed' || !!failureMessageOf(machine) || namesFailure);
}
