import { resolve } from 'node:path';

let bundled = null;

async function bundle() {
  const { build } = await import('vite');
  const lib = { entry: 'tests/support/page-readers.ts', name: 'readers', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    resolve: { alias: { '@': resolve('.') } },
    build: { write: false, minify: false, lib },
  });
  return output[0].code;
}

/** Gives a page the functions of page-readers.ts, as `readers`. They need its layout, and no card or check. */
export async function loadReaders(page) {
  bundled ??= bundle();
  await page.addScriptTag({ content: await bundled });
}
