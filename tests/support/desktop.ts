import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { expect } from '@playwright/test';
import { onPath } from '../../cli/dev/chromium.mjs';

export const hasDesktop = Boolean(onPath('Xvfb') && onPath('xdotool'));

/** A virtual screen, with a real mouse and keyboard. */
export async function startDesktop() {
  const xvfb = spawn('Xvfb', ['-displayfd', '3', '-screen', '0', '1280x900x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  const [number] = await once(xvfb.stdio[3], 'data');
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: '' };
  const xdotool = (...args) => promisify(execFile)('xdotool', args.map(String), { env });
  const windows = async () =>
    (await xdotool('search', '--onlyvisible', '--maxdepth', 1, '--name', '')).stdout.split('\n');

  return {
    env,
    xdotool,
    launchOptions: {
      headless: false,
      viewport: null,
      env,
      args: ['--window-position=0,0', '--window-size=1280,900'],
    },
    close: () => xvfb.kill(),

    /** Right-clicks a point on the screen, and presses keys once the menu's window is up. */
    async chooseInMenu({ x, y }, ...keys) {
      const before = await windows();
      await xdotool('mousemove', Math.round(x), Math.round(y), 'click', 3);
      await expect.poll(async () => (await windows()).some((id) => !before.includes(id))).toBe(true);
      await xdotool('sleep', 0.4, 'key', '--delay', 80, ...keys);
    },
  };
}

/** A point inside an element's first words, in screen coordinates. */
export function screenPoint(locator) {
  return locator.evaluate((element) => {
    const { left, top } = element.getBoundingClientRect();
    const frame = (outerWidth - innerWidth) / 2;
    return { x: screenX + frame + left + 30, y: screenY + outerHeight - innerHeight - frame + top + 10 };
  });
}
