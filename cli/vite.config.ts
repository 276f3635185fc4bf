import { chmod, cp } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const root = fileURLToPath(new URL('..', import.meta.url));
const RUNTIME = `${root}/node_modules/onnxruntime-web/dist`;

async function finish(): Promise<void> {
  await chmod(`${root}/.output/cli/caveat.js`, 0o755);
  for (const file of ['ort-wasm-simd-threaded.mjs', 'ort-wasm-simd-threaded.wasm'])
    await cp(`${RUNTIME}/${file}`, `${root}/.output/cli/runtime/${file}`);
}

// Everything is bundled, so that the command runs without the extension's build tools.
export default defineConfig({
  root,
  publicDir: false,
  logLevel: 'warn',
  resolve: {
    alias: {
      '@': root,
      // This build needs no native library. local-models/runtime.ts gives it its runtime.
      '@huggingface/transformers': `${root}/node_modules/@huggingface/transformers/dist/transformers.web.js`,
      'onnxruntime-web/webgpu': `${RUNTIME}/ort.node.min.mjs`,
    },
  },
  ssr: { noExternal: true },
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    ssr: 'cli/main.ts',
    outDir: '.output/cli',
    target: 'node20',
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      output: { entryFileNames: 'caveat.js', chunkFileNames: '[name].js', banner: '#!/usr/bin/env node' },
    },
  },
  plugins: [{ name: 'finish', closeBundle: finish }],
});
