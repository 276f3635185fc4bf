import { posix } from 'node:path';
import type { Plugin, Rolldown } from 'vite';

/** Runs `entry`. A service worker may later import only the scripts that it imported while it was installed. */
const loader = (entry: string, later: string[]): string => `
self.oninstall = () => importScripts(...${JSON.stringify(later)});
(function load(file, loaded) {
  if (!loaded[file]) {
    if (!parts[file]) importScripts(file);
    const module = { exports: {} };
    loaded[file] = module;
    parts[file]((path) => load(path.replace(/.*\\//, ''), loaded), module.exports, module);
  }
  return loaded[file].exports;
})(${JSON.stringify(entry)}, {});
`;

const asPart = ({ fileName, code }: Rolldown.OutputChunk): string =>
  `parts[${JSON.stringify(posix.basename(fileName))}] = (function (require, exports, module) {"use strict";${code}\n});\n`;

/**
 * Chromium's background is a service worker, which has no `import()`, so the bundler would make one script of it, and
 * each start would read all of that. This keeps what is imported on demand in scripts of its own, for `importScripts`.
 */
export const splitWorker: Plugin = {
  name: 'split-worker',
  config({ build }) {
    if (build?.lib) build.lib.formats = ['cjs'];
    const output = { chunkFileNames: 'background-[name].js', dynamicImportInCjs: false };
    return { build: { rolldownOptions: { output } } };
  },
  generateBundle(_options, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
    const entry = chunks.find(({ isEntry }) => isEntry) ?? this.error('The background has no entry.');
    const first = new Set([entry]);
    for (const { imports } of first)
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk);
    const later = chunks.filter((chunk) => !first.has(chunk));
    for (const chunk of later) chunk.code = asPart(chunk);
    for (const chunk of first) if (chunk !== entry) delete bundle[chunk.fileName];
    const names = later.map(({ fileName }) => fileName);
    entry.code = `const parts = {};\n${[...first].map(asPart).join('')}${loader(entry.fileName, names)}`;
  },
};
