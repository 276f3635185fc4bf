import { chmod } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const root = fileURLToPath(new URL('..', import.meta.url));

// Everything is bundled, so that the command runs without the extension's build tools.
export default defineConfig({
  root,
  publicDir: false,
  logLevel: 'warn',
  resolve: { alias: { '@': root } },
  ssr: { noExternal: true },
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    ssr: 'cli/main.ts',
    outDir: '.output/cli',
    target: 'node20',
    rolldownOptions: {
      output: { entryFileNames: 'caveat.js', chunkFileNames: '[name].js', banner: '#!/usr/bin/env node' },
    },
  },
  plugins: [{ name: 'executable', closeBundle: () => chmod(`${root}/.output/cli/caveat.js`, 0o755) }],
});
