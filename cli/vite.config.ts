import { appendFile, chmod, cp, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { LANGUAGE_DATA, languageData, readLanguageData } from './dev/language-data.ts';
import { characterMapsNotice } from './dev/licences.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const RUNTIME = `${root}/node_modules/onnxruntime-web/dist`;
const READ_BESIDE = `import('node:fs/promises').then((fs) => fs.readFile(new URL('${LANGUAGE_DATA}', import.meta.url), 'utf8')).then(JSON.parse)`;

async function finish(): Promise<void> {
  await writeFile(`${root}/.output/cli/${LANGUAGE_DATA}`, await languageData());
  await appendFile(`${root}/.output/cli/LICENSES.md`, `\n${characterMapsNotice(root)}`);
  await chmod(`${root}/.output/cli/caveat.js`, 0o755);
  await cp(`${root}/cli/caveat.d.ts`, `${root}/.output/cli/index.d.ts`);
  await cp(`${root}/cli/research/encoder/fine_tune.py`, `${root}/.output/cli/fine_tune.py`);
  await cp(`${root}/public/verifier-adapter.safetensors`, `${root}/.output/cli/verifier-adapter.safetensors`);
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
    ssr: true,
    outDir: '.output/cli',
    target: 'node20',
    license: { fileName: 'LICENSES.md' },
    rolldownOptions: {
      input: { caveat: 'cli/main.ts', index: 'cli/library.ts' },
      output: {
        entryFileNames: '[name].js',
        chunkFileNames: '[name].js',
        banner: ({ name }) => (name === 'caveat' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
  plugins: [readLanguageData(READ_BESIDE), { name: 'finish', closeBundle: finish }],
});
