// More than one autoscaler, or more than one kind of bounds.
import type { RancherPool } from '../../kube/clusterObjects';
import { PROVIDERS, providersWithBounds } from '../../model/providers';
import { erasedFields } from '../../sources/install/obstacles';
import { hasBoundFields, rancherPoolsOf } from '../../sources/rancherPools';
import type { Case, Finding, Fix, Rule } from './finding';

const running = ({ autoscaling }: Case) => autoscaling.facts.installations?.filter(({ replicas }) => replicas > 0) ?? [];

/** Beside the fields, the clusterapi provider's keys are only Rancher's copies of them. */
function kindsOfBounds(pool: RancherPool): string[] {
  const annotated = providersWithBounds(pool.machineDeploymentAnnotations).map(({ min }) => min);

  return hasBoundFields(pool) ? ['autoscalingMinSize', ...annotated.filter((key) => key !== PROVIDERS.clusterapi.min)] : annotated;
}

export const twoAutoscalers: Rule = (found) => running(found).length > 1 && {
  code:     'two-autoscalers',
  severity: 'error',
  values:   { count: running(found).length },
  evidence: running(found).map(({ target }) => ({ code: 'deployment', object: target })),
};

export const twoBounds: Rule = ({ autoscaling }) => rancherPoolsOf(autoscaling.facts.cluster)
  .filter((pool) => kindsOfBounds(pool).length > 1)
  .map((pool): Finding => ({
    code:     'two-bounds',
    severity: 'warning',
    values:   { pool: pool.name, kinds: kindsOfBounds(pool).join(', ') },
  }));

export const erasesFields: Rule = (found) => {
  const { facts, report } = found.autoscaling;
  const pools = rancherPoolsOf(facts.cluster);
  const isAtWork =
    running(found).some(({ flags }) => flags['cloud-provider'] === PROVIDERS.rancher.name) ||
    pools.some(({ name }) => report?.groups.some((group) => group.name === name));
  const losses = pools.map((pool) => ({ pool, fields: erasedFields(pool) }));

  return isAtWork && losses.filter(({ fields }) => fields.length).map(({ pool, fields }): Finding => ({
    code:     'erases-fields',
    severity: 'error',
    values:   { pool: pool.name, fields: fields.join(', '), replaces: String(fields.includes('userdata')) },
  }));
};

/** Both react to the same waiting pods, so each may add a node for them. */
export const besideKarpenter: Rule = ({ autoscaling: { facts, report } }) => {
  const fix: Fix = { action: 'open', label: 'view-node-pools', object: { kind: 'NodePool', name: '' } };

  return !!report && !!facts.hasKarpenter && { code: 'beside-karpenter', severity: 'warning', fix };
};
