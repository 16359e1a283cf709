import fs from 'node:fs';
import { readUsage } from '../../pkg/autoscaler/domain/history/usage';
import { USAGE_RECORDING } from '../../sandbox/api/prometheus';
import { startPrometheus } from '../../scripts/lib/prometheus';
import { scenario } from '../support/builders';
import { askerOf } from './asking';
import { DAY, END, GIBIBYTE, MINUTE } from './month';

const EVERY = 5 * MINUTE;
const pods = scenario('production').pods.filter(({ metadata }) => /^(checkout|storefront)-/.test(metadata.name));

/** Each pod uses a fifth of a core and 1 GiB, with one peak of 2 GiB. The last is a day old. */
function* week() {
  for (let time = END - 7 * DAY; time <= END; time += EVERY) {
    const series = (time < END - DAY ? pods.slice(0, -1) : pods).flatMap(({ metadata: { namespace, name } }) =>
      // The series without a container is the pod's own sum.
      ['main', ''].map((container) => `{namespace="${ namespace }",pod="${ name }",container="${ container }"}`));
    const values = {
      container_cpu_usage_seconds_total:  time / 5000,
      container_memory_working_set_bytes: (time === END - 2 * DAY ? 2 : 1) * GIBIBYTE,
    };

    yield Object.entries(values).flatMap(([name, value]) =>
      series.map((labels) => `${ name }${ labels } ${ value } ${ time / 1000 }\n`)).join('');
  }
}

it('gives each pod its usual CPU, its peak of memory, and how long it was watched', async() => {
  const prometheus = await startPrometheus(week(), ['--storage.tsdb.retention.time=90d']);
  const log = [];
  const usage = await readUsage(askerOf(prometheus, log), END).finally(() => prometheus.stop());
  const [old, young] = [pods[0], pods.at(-1)].map(({ metadata }) => usage[`store/${ metadata.name }`]);

  expect([old, young]).toEqual([
    { cpu: expect.closeTo(200), memory: 2 * GIBIBYTE, hours: 168 },
    { cpu: expect.closeTo(200), memory: GIBIBYTE, hours: 24 },
  ]);
  log.forEach(({ body }) => body.data.result.sort((a, b) => a.metric.pod.localeCompare(b.metric.pod)));
  if (process.env.RECORD) {
    fs.writeFileSync(USAGE_RECORDING, `${ JSON.stringify(log) }\n`);
  }
  expect(JSON.parse(fs.readFileSync(USAGE_RECORDING, 'utf8'))).toEqual(log);
}, 600_000);
