import { chromium } from '@playwright/test';
import { HOST_VERSIONS, NEWEST_HOST } from '../../sandbox/hosts';
import { prepareBrowser } from '../../scripts/lib/browserTests';
import { CHROMIUM_ARGS } from '../../scripts/lib/chromium';
import { Failure } from '../../scripts/lib/failure';
import { EXTENSION_BUILD } from '../../scripts/lib/paths';
import { BUDGET_KB, gzippedKb } from '../../scripts/size';
import { hover, idleRequests, listRows, tabEvents } from './comparisons';
import { endurance } from './endurance';
import { hangingClusters, longList, overview } from './fleet';
import { result } from './harness';
import { history } from './history';
import { startup } from './startup';
import { discovery, traffic } from './traffic';
import { growth, pendingView } from './volume';
import { worker } from './worker';

const size = () => Object.entries(gzippedKb(EXTENSION_BUILD)).map(([part, kb]) => result(
  `Gzipped: ${ part === 'entry' ? 'entry script' : 'all scripts' }`,
  `${ kb.toFixed(1) } kB`,
  `≤ ${ BUDGET_KB[part] } kB`,
  kb <= BUDGET_KB[part],
));

/** These mostly wait, and count what is asked or kept meanwhile. */
const counts = async(browser) => (await Promise.all([idleRequests, traffic, discovery, endurance].map((count) => count(browser)))).flat();

const BENCHMARKS = {
  listRows,
  hover,
  tabEvents,
  longList,
  overview,
  hangingClusters,
  worker,
  pendingView,
  history,
  counts,
  growth,
  size,
  startup,
};

/** Runs the benchmarks named, or all. */
export async function main(names) {
  const unknown = names.find((name) => !(name in BENCHMARKS));

  if (unknown) {
    throw new Failure(`There is no benchmark "${ unknown }". There are: ${ Object.keys(BENCHMARKS).join(', ') }.`);
  }
  const browser = await chromium.launch({ executablePath: await prepareBrowser([HOST_VERSIONS[0], NEWEST_HOST]), args: CHROMIUM_ARGS });
  let misses = 0;

  console.log('| Measure | Result | Target | Holds |\n|---|---|---|---|');
  for (const name of names.length ? names : Object.keys(BENCHMARKS)) {
    for (const { measure, value, target, holds } of await BENCHMARKS[name](browser)) {
      console.log(`| ${ measure } | ${ value } | ${ target } | ${ target === 'none' ? '–' : holds ? 'yes' : '**no**' } |`);
      misses += Number(!holds);
    }
  }
  await browser.close();
  if (misses) {
    throw new Failure(`Missed ${ misses } of the targets.`);
  }
}
