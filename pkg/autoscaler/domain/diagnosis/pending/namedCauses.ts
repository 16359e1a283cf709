// Which pools the causes in an event are about.
import type { Cause, CauseCode } from '../../autoscaler/events/causes';
import { cached } from '../../collections';
import type { PoolFit } from '../../forecast';
import type { Refusal } from '../../scheduler/refusal';

export interface NamedCause extends Cause {
  pools: string[];
}

type Match = (fit: PoolFit, cause?: Cause) => boolean;

/** The causes for which the autoscaler skips a pool without trying the pod. */
const SKIPS: Partial<Record<CauseCode, Match>> = {
  'max-size':  ({ pool: { group } }) => !!group && group.target !== null && group.max !== null && group.target >= group.max,
  backoff:     ({ pool }) => pool.activity === 'backoff',
  'not-ready': ({ pool }) => pool.activity === 'unhealthy',
};

const lacks = (...codes: Refusal['code'][]): Match => (fit) => fit.lacks.some(({ code }) => codes.includes(code));

const MATCHES: Partial<Record<CauseCode, Match>> = {
  ...SKIPS,
  taint:             ({ code }) => code === 'taint',
  'node-selector':   ({ code }) => code === 'selector',
  insufficient:      ({ values }, cause) => cause?.text === `Insufficient ${ values?.resource }`,
  'pod-affinity':    lacks('affinity', 'anti-affinity', 'shunned'),
  'topology-spread': lacks('spread', 'topology-label'),
  'host-port':       lacks('host-port'),
  'volume-zone':     lacks('volume-elsewhere'),
};

const isSkipped = (fit: PoolFit): boolean => Object.values(SKIPS).some((skips) => skips(fit));

/** An event counts pools without naming them. They are named here only where exactly that many match. */
function poolsBehind(cause: Cause, fits: PoolFit[]): string[] {
  const all = fits.filter((fit) => MATCHES[cause.code]?.(fit, cause));
  const named = all.length === cause.count ? all : all.filter((fit) => !isSkipped(fit));

  return named.length === cause.count ? named.map(({ pool }) => pool.name) : [];
}

/** The event counts more pools for this cause than we can find. */
export const isUnexplained = (cause: Cause, fits: PoolFit[]): boolean =>
  fits.filter((fit) => MATCHES[cause.code]?.(fit, cause) && !isSkipped(fit)).length < (cause.count ?? 0);

/** Workloads that are alike share their list of fits. */
const namesByFits = new WeakMap<PoolFit[], Map<string, string[]>>();

export function withPoolNames(cause: Cause, fits: PoolFit[]): NamedCause {
  const known = cached(namesByFits, fits, () => new Map<string, string[]>());

  return { ...cause, pools: cached(known, `${ cause.count } ${ cause.text }`, () => poolsBehind(cause, fits)) };
}
