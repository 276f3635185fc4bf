import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { getChromium } from './chromium.mjs';

const extension = resolve('.output/chrome-mv3');
const profile = resolve('.profile');
const byHand = `To load Caveat, open chrome://extensions, switch on Developer mode, choose "Load unpacked" and pick:\n  ${extension}`;

/** @param {string} program */
function open(program) {
  // Chromium would go on running the worker script of an earlier build.
  rmSync(resolve(profile, 'Default/Service Worker'), { recursive: true, force: true });
  const flags = [
    `--user-data-dir=${profile}`,
    `--load-extension=${extension}`,
    '--no-first-run',
    '--no-default-browser-check',
  ];
  // Chromium refuses to start its sandbox as root.
  if (process.getuid?.() === 0) flags.push('--no-sandbox');
  console.log(`Opening Chromium with Caveat. Your settings and history are kept in ${profile}`);
  spawn(program, [...flags, ...process.argv.slice(2)], { stdio: 'ignore' }).on('exit', (code) => {
    if (code) console.error(`Chromium stopped with code ${code}. ${byHand}`);
  });
}

if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
  console.log(`Caveat is built, but there is no display to open a browser on.\n${byHand}`);
} else {
  try {
    open(getChromium());
  } catch (error) {
    console.log(`${error instanceof Error ? error.message : error}\n${byHand}`);
  }
}
