import fs from 'node:fs';
import { chromium } from '@playwright/test';
import { Failure } from './failure';
import { bin } from './paths';
import { findOnPath, step } from './process';

/** Chromium without its windows, which it would otherwise draw unseen for each test. */
const HEADLESS_SHELL = 'chromium-headless-shell';
const NAMES = [HEADLESS_SHELL, 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** The browser talks to the sandbox and to nothing else. */
export const CHROMIUM_ARGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

const find = (): string | undefined =>
  [...NAMES.map(findOnPath), MAC_CHROME, chromium.executablePath()].find((file) => file && fs.existsSync(file));

async function installFromDebian(): Promise<void> {
  if (process.getuid?.() === 0 && findOnPath('apt-get')) {
    await step('Updating the package lists', 'apt-get', ['update']);
    await step('Installing Chromium', 'apt-get', ['install', '-y', '--no-install-recommends', HEADLESS_SHELL], {
      env: { DEBIAN_FRONTEND: 'noninteractive' },
    });
  }
}

const download = (): Promise<void> => step('Downloading Chromium', bin('playwright'), ['install', '--no-shell', 'chromium']);

/** The path of a Chrome or Chromium, installed first if there is none. */
export async function ensureChromium(): Promise<string> {
  const { CHROME_BIN: chosen } = process.env;

  if (chosen && !fs.existsSync(chosen) && !findOnPath(chosen)) {
    throw new Failure(`CHROME_BIN is ${ chosen }, and there is no such file.`);
  }
  for (const install of [installFromDebian, download]) {
    if (!chosen && !find()) {
      await install().catch(() => console.log('  that did not work'));
    }
  }
  const found = chosen ? (findOnPath(chosen) ?? chosen) : find();

  if (!found) {
    throw new Failure(
      'No Chrome or Chromium was found. Install one (Debian: "sudo apt-get install chromium"; macOS: "brew install --cask google-chrome"), or set CHROME_BIN to its path.',
    );
  }

  return found;
}
