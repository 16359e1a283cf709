import fc from 'fast-check';
import { validateScaling } from '../../pkg/autoscaler/domain';
import { reviewDraft } from '../../pkg/autoscaler/domain/scaling/review';
import { sourceOf } from '../../pkg/autoscaler/domain/sources';
import { commit } from '../../pkg/autoscaler/rancher/api/commit';
import { poolsOf } from '../../sandbox/types';
import { patched } from '../../sandbox/world/admission';
import { PAUSED } from '../../sandbox/world/names';
import { CLUSTERS, clusterWith, connect, crdFiles, create, factsFor, installCrd, JSON_PATCH, kube, read, save } from './kube';

const POOL = '/spec/rkeConfig/machinePools/0';
const BOUNDS = [undefined, -1, 0, 1, 3, 1.5, 2147483648];
const COUNTS = [-1, 0, 2, 20];
const CAPACITY = { 'capacity.cluster-autoscaler.kubernetes.io/cpu': '4', 'capacity.cluster-autoscaler.kubernetes.io/memory': '8Gi' };

const poolsIn = (facts) => sourceOf(facts).pools(facts);

async function bothAnswers(object, operations) {
  const real = (await kube('PATCH', `${ CLUSTERS }/${ object.metadata.name }?dryRun=All`, operations, JSON_PATCH)).status;

  try {
    return { real, sandbox: patched(object, operations) && 200 };
  } catch ({ status }) {
    return { real, sandbox: status };
  }
}

describe.each(crdFiles('provisioning.cattle.io_clusters.yaml'))('%s', (file) => {
  beforeAll(() => installCrd(file, 'v1'));

  it.each([
    ['workerRole', {}],
    ['etcdRole', { etcd: true }],
    ['controlPlaneRole', { controlPlane: true }],
  ])('agrees with the server on a grid of values, for %s', async(role, roles) => {
    const name = role.toLowerCase();
    const original = await create(
      CLUSTERS,
      clusterWith(name, [{ name: 'p', quantity: 1, [role]: true, machineDeploymentAnnotations: CAPACITY }]),
    );
    const accepted = [];
    let refusals = 0;

    for (const [min, max, count] of BOUNDS.flatMap((min) => BOUNDS.flatMap((max) => COUNTS.map((count) => [min, max, count])))) {
      const fields = Object.entries({ autoscalingMinSize: min, autoscalingMaxSize: max, quantity: count }).filter(
        ([, value]) => value !== undefined,
      );
      const { real, sandbox } = await bothAnswers(
        original,
        fields.map(([field, value]) => ({ op: 'add', path: `${ POOL }/${ field }`, value })),
      );
      const weAccept = !validateScaling({ min, count, max }, roles).some(({ severity }) => severity === 'error');

      expect({ min, max, count, sandbox, refusedByServerAlone: weAccept && real !== 200 }).toEqual({
        min,
        max,
        count,
        sandbox:              real,
        refusedByServerAlone: false,
      });
      refusals += Number(real === 422);
      accepted.push(...(weAccept ? [[min, count, max]] : []));
    }
    expect([refusals > 100, accepted.length > 2]).toEqual([true, true]);

    connect();
    for (const [min, count, max] of accepted) {
      const facts = factsFor(await read(`${ CLUSTERS }/${ name }`));
      const edit = { enabled: min !== undefined, min: String(min), count: String(count), max: String(max) };

      expect(await save(facts, { [poolsIn(facts)[0].id]: edit })).toMatchObject([{ result: 'saved' }]);
      const [pool] = poolsOf(await read(`${ CLUSTERS }/${ name }`));

      expect([pool.autoscalingMinSize, pool.quantity, pool.autoscalingMaxSize]).toEqual([min, count, max]);
    }
  });

  it('answers JSON Patch as the sandbox does', async() => {
    const object = await create(CLUSTERS, clusterWith('patches', [{ name: 'p', quantity: 1 }]));

    for (const [status, operation] of [
      [200, { op: 'test', path: `${ POOL }/autoscalingMinSize`, value: null }],
      [422, { op: 'test', path: `${ POOL }/quantity`, value: null }],
      [422, { op: 'test', path: `${ POOL }/name`, value: 'other' }],
      [422, { op: 'test', path: '/metadata/annotations/a', value: null }],
      [422, { op: 'remove', path: `${ POOL }/autoscalingMinSize` }],
      [422, { op: 'add', path: '/metadata/annotations/a', value: 'b' }],
      [409, { op: 'replace', path: '/metadata/resourceVersion', value: '1' }],
    ]) {
      expect({ operation, ...(await bothAnswers(object, [operation])) }).toEqual({ operation, real: status, sandbox: status });
    }
  });

  it('makes 200 edits and pauses against a writer that scales and reorders, and harms nothing', async() => {
    const url = `${ CLUSTERS }/raced`;
    const dice = fc.sample(fc.noBias(fc.nat(999_999)), { seed: 20260821, numRuns: 20_000 });
    const roll = (sides) => dice.pop() % sides;
    const tally = { saved: 0, changed: 0, overwritten: 0, failed: 0, unconfirmed: 0, refusedPatches: 0 };
    let applied;

    async function otherWriter() {
      const object = await read(url);
      const pools = poolsOf(object);
      const pool = pools[roll(3)];

      if (roll(3)) {
        pool.quantity = pool.autoscalingMinSize + roll(pool.autoscalingMaxSize - pool.autoscalingMinSize + 1);
      } else {
        pools.push(pools.shift());
      }
      expect((await kube('PUT', url, object)).status).toBe(200);
    }

    // The writer gets in between any two of our requests, and one reply in eight is lost.
    async function around(method, send) {
      await (roll(2) && otherWriter());
      const before = method === 'patch' && (await read(url));
      const reply = await send();

      tally.refusedPatches += Number(before && reply.status === 422);
      applied.push(...(before && reply.status === 200 ? [[before, reply.body]] : []));

      return before && !roll(8) ? { status: 504, body: {} } : reply;
    }

    await create(
      CLUSTERS,
      clusterWith(
        'raced',
        ['a', 'a-b', 'b'].map((name) => ({
          name,
          workerRole:         true,
          quantity:           3,
          autoscalingMinSize: 1,
          autoscalingMaxSize: 6,
          labels:             { name },
        })),
      ),
    );
    connect({ around });

    for (let round = 0; round < 200; round++) {
      const facts = factsFor(await read(url));
      const pool = poolsIn(facts)[roll(3)];
      const min = 1 + roll(3);
      const max = [min + 2, min + 3, min + 4].filter((size) => String(size) !== pool.bounds.max)[roll(2)];
      const count = pool.count < min || pool.count > max || !roll(3) ? min + roll(max - min + 1) : pool.count;
      const draft = { [pool.id]: { min: String(min), max: String(max), ...(count !== pool.count && { count: String(count) }) } };
      const previewed = reviewDraft([pool], draft)[0].effects.find(({ values }) => 'from' in values)?.values;
      const { control, paused } = sourceOf(facts).pauseSwitch(facts);
      const isPause = !roll(4);

      applied = [];
      const [{ result }] = isPause
        ? [
          await commit(control.target, (object) =>
            paused ? control.resume(object) : control.pause(object, { by: 'test', at: '2026-01-01T00:00:00Z' }),
          ),
        ]
        : await save(facts, draft);

      tally[result]++;
      expect(applied.length).toBeLessThanOrEqual(['changed', 'failed'].includes(result) ? 0 : 1);
      expect(applied.length || result).not.toBe('saved');
      for (const [before, after] of applied) {
        const edited = poolsOf(before).find(({ name }) => name === pool.name);

        expect(isPause || !previewed || edited.quantity === previewed.from).toBe(true);
        Object.assign(edited, !isPause && { autoscalingMinSize: min, autoscalingMaxSize: max, quantity: previewed?.to ?? edited.quantity });
        expect(after.spec).toEqual(before.spec);
        expect(Object.keys(after.metadata.annotations ?? {}).sort()).toEqual(paused === isPause ? [] : ['autoscaler-ui/pause', PAUSED]);
      }
    }

    // Without races that were lost and races that were put to the user, the above would prove little.
    expect({ ...tally, proves: tally.saved > 100 && tally.changed > 5 && tally.refusedPatches > 20 }).toMatchObject({ proves: true });
  });
});
