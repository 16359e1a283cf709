// An extension repository, laid out as Rancher's own are.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { dump, load } from 'js-yaml';
import manifest from '../../pkg/autoscaler/package.json';
import { Failure } from './failure';
import { EXTENSION_SOURCE, ICON, ROOT } from './paths';

type Chart = Record<string, unknown> & { version: string; annotations: Record<string, string> };

const {
  name,
  version,
  description,
  rancher: { annotations },
} = manifest;
const CHART_TEMPLATE = path.join(ROOT, 'node_modules/@rancher/shell/scripts/extension/helm/charts/ui-plugin-server');

const readYaml = <T, >(file: string): T => load(fs.readFileSync(file, 'utf8')) as T;
const writeYaml = (file: string, value: unknown): void => fs.writeFileSync(file, dump(value, { lineWidth: -1 }));

/** The archive holds the folder under its own name. */
function archive(folder: string, file: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  // Without this, the tar of macOS adds `._` files that Helm refuses.
  execFileSync('tar', ['-czf', file, '-C', path.dirname(folder), path.basename(folder)], {
    env: { ...process.env, COPYFILE_DISABLE: '1' },
  });
}

function replaceWithCopy(folder: string, source: string, filter?: (file: string) => boolean): void {
  fs.rmSync(folder, { recursive: true, force: true });
  fs.cpSync(source, folder, { recursive: true, filter });
}

/** Rancher fetches the archive, or else each file in `files.txt`. */
function addFiles(out: string, build: string): void {
  const folder = path.join(out, 'extensions', name, version);

  if (!fs.existsSync(path.join(build, `${ name }-${ version }.umd.min.js`))) {
    throw new Failure('The build left no entry script, so there is nothing to package.');
  }
  replaceWithCopy(path.join(folder, 'plugin'), build, (file) => !/(\.map|\.html|\.inputs)$/.test(file));
  const files = fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.startsWith('plugin/') && fs.statSync(path.join(folder, file)).isFile());

  fs.writeFileSync(path.join(folder, 'files.txt'), `${ files.sort().join('\n') }\n`);
  archive(folder, `${ folder }.tgz`);
}

function addChart(out: string, address: string, file: string): Chart {
  const staged = path.join(out, 'charts', name, name);
  const endpoint = `${ address }/extensions/${ name }/${ version }`;
  const template = readYaml<Chart>(path.join(CHART_TEMPLATE, 'Chart.yaml'));
  const values = readYaml<{ plugin: object }>(path.join(CHART_TEMPLATE, 'values.yaml'));
  // The template calls every chart certified by Rancher, which this one is not.
  const { 'catalog.cattle.io/certified': _certified, ...common } = template.annotations;
  const chart = {
    apiVersion:  'v2',
    type:        'application',
    name,
    version,
    description,
    appVersion:  version,
    icon:        `${ address }/assets/icon.svg`,
    annotations: { ...common, ...annotations },
  };

  replaceWithCopy(staged, CHART_TEMPLATE);
  writeYaml(path.join(staged, 'Chart.yaml'), chart);
  writeYaml(path.join(staged, 'values.yaml'), {
    ...values,
    plugin: { ...values.plugin, endpoint, compressedEndpoint: `${ endpoint }.tgz`, metadata: annotations },
  });
  fs.copyFileSync(path.join(EXTENSION_SOURCE, 'README.md'), path.join(staged, 'README.md'));
  archive(staged, path.join(out, file));
  replaceWithCopy(path.join(out, 'charts', name, version), staged);
  fs.rmSync(staged, { recursive: true });

  return chart;
}

/** Adds this version to the repository in `out`. Earlier versions stay, so that users can roll back. */
export function addToRepository(out: string, build: string, address: string): void {
  const chartFile = `assets/${ name }/${ name }-${ version }.tgz`;
  const indexFile = path.join(out, 'index.yaml');
  const { entries = {} } = fs.existsSync(indexFile) ? readYaml<{ entries?: Record<string, Chart[]> }>(indexFile) : {};
  const created = new Date().toISOString();

  addFiles(out, build);
  const chart = addChart(out, address, chartFile);
  const digest = createHash('sha256')
    .update(fs.readFileSync(path.join(out, chartFile)))
    .digest('hex');
  const earlier = entries[name]?.filter((entry) => entry.version !== version) ?? [];

  fs.copyFileSync(ICON, path.join(out, 'assets', 'icon.svg'));
  writeYaml(indexFile, {
    apiVersion: 'v1',
    entries:    { ...entries, [name]: [{ ...chart, created, digest, urls: [chartFile] }, ...earlier] },
    generated:  created,
  });
}
