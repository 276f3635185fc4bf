import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'wxt';

export default defineConfig({
  manifestVersion: 3,
  imports: false,
  vite: () => ({
    plugins: [tailwindcss()],
    build: {
      modulePreload: false,
      // Older targets rewrite light-dark() with variables that do not work in the card.
      cssTarget: ['chrome127', 'firefox140'],
      // The icon library's "use client" means nothing outside a server-rendered app.
      rolldownOptions: { checks: { moduleLevelDirective: false } },
    },
  }),
  manifest: {
    name: 'Caveat',
    minimum_chrome_version: '127',
    // None of these shows a warning on install. docs/privacy.md gives the reason for each.
    permissions: [
      'activeTab',
      'contextMenus',
      'declarativeNetRequestWithHostAccess',
      'scripting',
      'storage',
      'unlimitedStorage',
    ],
    optional_host_permissions: ['https://*/*', 'http://*/*'],
    commands: {
      'check-selection': {
        description: 'Check the highlighted claim',
        suggested_key: { default: 'Alt+Shift+K' },
      },
    },
  },
});
