import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function onPath(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
}

/**
 * Branded Chrome is passed over: it ignores `--load-extension`.
 * @returns {string | undefined}
 */
export function findChromium() {
  return [
    process.env.CHROMIUM_PATH,
    onPath('chromium'),
    chromium.executablePath(),
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    onPath('chromium-browser'),
  ].find((path) => path && existsSync(path));
}

/** @returns {string} */
export function getChromium() {
  const installers = ['npx playwright install --no-shell chromium'];
  if (process.getuid?.() === 0) installers.push('apt-get update -qq && apt-get install -y -qq chromium');
  for (const installer of installers) {
    if (findChromium()) break;
    try {
      execSync(installer, { stdio: 'inherit', timeout: 300_000 });
    } catch {
      console.error(`Could not get Chromium with: ${installer}`);
    }
  }
  const path = findChromium();
  if (!path) throw new Error('No Chromium was found. Install it, or set CHROMIUM_PATH to its program.');
  return path;
}
