import manifest from '../../pkg/autoscaler/package.json';
import { type Extension, readBelow } from '../../sandbox/api/files';
import { EXTENSION_BUILD } from './paths';

/** The build in `dist-pkg`. Its own package.json has lost the annotations, without which the dashboard skips it. */
export const builtExtension: Extension = {
  name: manifest.name, version: manifest.version, metadata: manifest.rancher.annotations, read: (file) => readBelow(EXTENSION_BUILD, file)
};
