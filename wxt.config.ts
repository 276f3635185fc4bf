import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'wxt';

export default defineConfig({
  manifestVersion: 3,
  imports: false,
  vite: () => ({
    plugins: [tailwindcss()],
    build: {
      modulePreload: false,
      // The icon library's "use client" means nothing outside a server-rendered app.
      rolldownOptions: { checks: { moduleLevelDirective: false } },
    },
  }),
  manifest: {
    name: 'Caveat',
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
