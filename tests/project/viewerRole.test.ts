import fs from 'node:fs';
import { load } from 'js-yaml';
import { VIEWER_ROLE } from '../../pkg/autoscaler/domain/model/viewerRole';

it('documents the role that the tab offers, and that role only reads', () => {
  expect(load(fs.readFileSync(require.resolve('../../docs/viewer-role.yaml'), 'utf8'))).toEqual(VIEWER_ROLE);
  expect(new Set(VIEWER_ROLE.rules.flatMap(({ verbs }) => verbs))).toEqual(new Set(['get', 'list', 'watch']));
});
