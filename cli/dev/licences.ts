import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const bundled = new Set<string>();

/** The extension is several builds, and Vite's own list would cover only the last. */
export const noteLibraries: Plugin = {
  name: 'note-libraries',
  renderChunk(_code, { moduleIds }) {
    for (const id of moduleIds) {
      const folder = /^[^\0].*\/node_modules\/(?:@[^/]+\/)?[^/.][^/]*/.exec(id.replaceAll('\\', '/'))?.[0];
      if (folder) bundled.add(folder);
    }
  },
};

/** They have a licence of their own, apart from that of their package. */
export const characterMapsNotice = (root: string): string =>
  `## Adobe's character maps\n\n${readFileSync(join(root, 'node_modules/pdfjs-dist/cmaps/LICENSE'), 'utf8')}`;

export function writeLicences(outDir: string): void {
  const notices = ['.', ...[...bundled].sort()].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const texts = readdirSync(folder)
      .filter((file) => /^(?:licen[cs]e|notice)(?:\.\w+)?$/i.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8'));
    return [`## ${name} ${version} (${license})`, ...texts].join('\n\n');
  });
  writeFileSync(join(outDir, 'LICENSES.md'), [...notices, characterMapsNotice('.')].join('\n\n'));
}
