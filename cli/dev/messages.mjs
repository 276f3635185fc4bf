import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseAst, runnerImport } from 'vite';

export const LANGUAGES = ['en', 'fr', 'de'];

// The manifest names these by key, and `language` tells which file the browser chose.
const NAMED = {
  language: 'en',
  description: 'Checks the claim you highlight, and says so when it cannot know.',
  shortcut: 'Check the highlighted claim',
};

/**
 * @param {any} node
 * @returns {Generator<any>}
 */
export function* nodesIn(node) {
  if (typeof node?.type === 'string') yield node;
  for (const child of Object.values(node ?? {})) if (typeof child === 'object') yield* nodesIn(child);
}

/** @returns {{ path: string, tree: object }[]} */
export function sourceTrees() {
  return ['components', 'entrypoints', 'lib']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => ({
      path,
      tree: parseAst(readFileSync(path, 'utf8'), { lang: path.endsWith('x') ? 'tsx' : 'ts' }),
    }));
}

/**
 * Every text that the code passes to `t`, `msg` or `plural`, by its key.
 * @param {(text: string) => string} keyOf
 * @returns {Record<string, string>}
 */
export function englishMessages(keyOf) {
  const texts = sourceTrees()
    .flatMap(({ tree }) => [...nodesIn(tree)])
    .filter(({ type, callee }) => type === 'CallExpression' && ['t', 'msg', 'plural'].includes(callee.name))
    .flatMap((call) => call.arguments)
    .flatMap(({ value }) => (typeof value === 'string' ? [value] : []));
  return { ...NAMED, ...Object.fromEntries(texts.map((text) => [keyOf(text), text]).sort()) };
}

/** @param {string} language */
const fileOf = (language) => `public/_locales/${language}/messages.json`;

/**
 * @param {string} language
 * @returns {Record<string, string>}
 */
export function storedMessages(language) {
  const entries = Object.entries(JSON.parse(readFileSync(fileOf(language), 'utf8')));
  return Object.fromEntries(entries.map(([key, { message }]) => [key, message]));
}

/** Brings the locale files in line with the code. A new text is left empty, to be translated. */
async function update() {
  const english = englishMessages(
    (await runnerImport('./lib/locale/translate.ts', { resolve: { alias: { '@': process.cwd() } } })).module
      .messageKey,
  );
  for (const language of LANGUAGES) {
    const known = language === 'en' ? english : storedMessages(language);
    const lines = Object.keys(english).map(
      (key) => `  "${key}": { "message": ${JSON.stringify(known[key] ?? '')} }`,
    );
    writeFileSync(fileOf(language), `{\n${lines.join(',\n')}\n}\n`);
    for (const key of Object.keys(english))
      if (!known[key]) console.log(`${language} ${key}: ${english[key]}`);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await update();
