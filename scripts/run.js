// Entry point of the npm scripts. Plain JavaScript, because it has to run before anything is installed.
const { spawnSync } = require('node:child_process');
const { createHash } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');

const root = path.resolve(__dirname, '..');
const stamp = path.join(root, 'node_modules', '.installed-lock');
const lock = createHash('sha256').update(fs.readFileSync(path.join(root, 'package-lock.json'))).digest('hex');
const stamped = fs.existsSync(stamp) ? fs.readFileSync(stamp, 'utf8') : null;

function isInstalled() {
  if (stamped !== null) {
    return stamped === lock;
  }

  // No stamp yet: npm writes this file last, so the user's own `npm ci` has finished.
  return fs.existsSync(path.join(root, 'node_modules', '.package-lock.json')) && fs.existsSync(path.join(root, 'node_modules', 'tsx'));
}

if (!isInstalled()) {
  console.log('Installing dependencies (about two minutes)…');

  if (spawnSync('npm', ['ci', '--include=dev', '--no-audit', '--no-fund'], { cwd: root, stdio: 'inherit' }).status !== 0) {
    console.error('Installing dependencies failed; npm gave its reason above.');
    process.exit(1);
  }
}
// A script that starts beside this one would find the file empty while it is written, and install again.
if (stamped !== lock) {
  fs.writeFileSync(stamp, lock);
}

require('tsx/cjs');

const [script, ...args] = process.argv.slice(2);
const { Failure } = require('./lib/failure.ts');

require(`./${ script }.ts`).main(args).catch((error) => {
  console.error(error instanceof Failure ? error.message : error);
  process.exit(1);
});
