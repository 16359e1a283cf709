import path from 'node:path';
import manifest from '../../pkg/autoscaler/package.json';

export const ROOT = path.resolve(__dirname, '../..');
export const CACHE = path.join(ROOT, '.cache');
export const ICON = path.join(ROOT, 'assets', 'icon.svg');
export const EXTENSION_SOURCE = path.join(ROOT, 'pkg', manifest.name);
export const EXTENSION_BUILD = path.join(ROOT, 'dist-pkg', `${ manifest.name }-${ manifest.version }`);

export const bin = (name: string, project = ROOT): string => path.join(project, 'node_modules', '.bin', name);
