import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const root = fileURLToPath(new URL('../../..', import.meta.url));

// These scripts are no part of the package, so they are built apart from the command.
export default defineConfig({
  root,
  publicDir: false,
  logLevel: 'warn',
  resolve: { alias: { '@': root } },
  build: {
    ssr: true,
    outDir: '.output/verifier',
    target: 'node20',
    rolldownOptions: {
      input: ['write-rows', 'compare'].map((name) => `${root}cli/research/verifier/${name}.ts`),
    },
  },
});
