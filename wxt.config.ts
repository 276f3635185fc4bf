import { resolve } from 'node:path';
import tailwindcss from '@tailwindcss/vite';
import type { Plugin } from 'vite';
import { defineConfig } from 'wxt';
import { findChromium } from './cli/dev/chromium.mjs';
import { LANGUAGE_DATA, languageData, readLanguageData } from './cli/dev/language-data';
import { noteLibraries, writeLicences } from './cli/dev/licences';
import { splitWorker } from './cli/dev/split-worker';
import { trimSdk } from './cli/dev/trim-sdk';

const RUNTIME = resolve('node_modules/onnxruntime-web/dist');

/** Transformers.js would fall back on a CDN for its runtime. The extension holds no address of remote code. */
const withoutCdn: Plugin = {
  name: 'without-cdn',
  transform: {
    filter: { id: /transformers\.web\.js$/ },
    handler: (code) => code.replaceAll('https://cdn.jsdelivr.net/npm/', '/'),
  },
};

const FIREFOX = {
  id: '{95305d41-d454-4d27-a219-3124e1c2e8e8}',
  // The first with all of the styles for highlights.
  strict_min_version: '149.0',
  // What goes to the services that the user chooses: the claim, their key, queries, and the title and site of a page.
  data_collection_permissions: {
    required: ['websiteContent', 'authenticationInfo', 'searchTerms', 'browsingActivity'],
  },
};

export default defineConfig({
  manifestVersion: 3,
  imports: false,
  vite: () => ({
    plugins: [
      tailwindcss(),
      withoutCdn,
      trimSdk,
      readLanguageData(`fetch('/${LANGUAGE_DATA}').then((file) => file.json())`),
      noteLibraries,
    ],
    // The default build would inline 27 MB of WASM.
    resolve: { alias: { 'onnxruntime-web/webgpu': `${RUNTIME}/ort.webgpu.min.mjs` } },
    build: {
      modulePreload: false,
      // The PDF reader is one chunk, which loads only for a PDF.
      chunkSizeWarningLimit: 2_000,
      // Older targets rewrite light-dark() with variables that do not work in the card.
      cssTarget: ['chrome127', 'firefox140'],
      // The icon library's "use client" means nothing outside a server-rendered app, and the worker needs no import.meta.
      rolldownOptions: { checks: { moduleLevelDirective: false, emptyImportMeta: false } },
    },
  }),
  hooks: {
    ready({ config, hooks }) {
      // Firefox's background is a page, which has no importScripts.
      if (config.browser === 'firefox' || config.command === 'serve') return;
      hooks.hook('vite:build:extendConfig', ([entrypoint], { plugins }) => {
        if (entrypoint?.type === 'background') plugins?.push(splitWorker);
      });
    },
    'build:done': (wxt) => writeLicences(wxt.config.outDir),
    async 'build:publicAssets'(_wxt, files) {
      files.push({ contents: await languageData(), relativeDest: LANGUAGE_DATA });
      for (const name of ['ort-wasm-simd-threaded.asyncify.mjs', 'ort-wasm-simd-threaded.asyncify.wasm'])
        files.push({ absoluteSrc: `${RUNTIME}/${name}`, relativeDest: `runtime/${name}` });
    },
  },
  // `npm run dev` opens Chromium, which refuses to start its sandbox as root.
  webExt: {
    binaries: { chrome: findChromium() ?? '' },
    chromiumArgs: process.getuid?.() === 0 ? ['--no-sandbox'] : [],
  },
  // Mozilla's reviewers rebuild the extension from this, and the install needs .npmrc.
  zip: { dotSources: true, excludeSources: ['.{ci,git,github,output,profile,wxt}/**', 'tests/**'] },
  manifest: ({ browser }) => ({
    name: 'Caveat',
    description: '__MSG_description__',
    default_locale: 'en',
    // None of these shows a warning on install. docs/privacy.md gives the reason for each.
    permissions: [
      'activeTab',
      'contextMenus',
      'declarativeNetRequestWithHostAccess',
      'identity',
      'scripting',
      'storage',
      'unlimitedStorage',
      'webRequest',
      ...(browser === 'firefox' ? [] : ['offscreen']),
    ],
    // Chrome gives it an address that changes with each session, so that no page can test for Caveat.
    web_accessible_resources: [
      {
        resources: ['card-frame.html'],
        matches: ['<all_urls>'],
        ...(browser !== 'firefox' && { use_dynamic_url: true }),
      },
    ],
    optional_host_permissions: ['https://*/*', 'http://*/*'],
    content_security_policy: { extension_pages: "script-src 'self' 'wasm-unsafe-eval'; object-src 'none'" },
    commands: {
      'check-selection': { description: '__MSG_shortcut__', suggested_key: { default: 'Alt+Shift+K' } },
    },
    ...(browser === 'firefox'
      ? { browser_specific_settings: { gecko: FIREFOX } }
      : { minimum_chrome_version: '127' }),
  }),
});
