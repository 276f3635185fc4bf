import { spawn } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const CLI = resolve('.output/cli/caveat.js');

const scratch = mkdtempSync(join(tmpdir(), 'caveat-test-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** A path in a new scratch folder, written if there is content. */
export function scratchFile(name, content) {
  const path = join(mkdtempSync(join(scratch, 'case-')), name);
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

export const toJsonLines = (rows) => `${rows.map((row) => JSON.stringify(row)).join('\n')}\n`;
const fromJsonLines = (text) =>
  text
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
export const readJsonLines = (path) => fromJsonLines(readFileSync(path, 'utf8'));

/** Runs the built command with none of this machine's keys. */
export function caveat(args, { env = {}, input = '', program = CLI } = {}) {
  const child = spawn(process.execPath, [program, ...args], {
    env: { PATH: process.env.PATH, XDG_CACHE_HOME: scratch, ...env },
  });
  child.stdin.end(input);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  const ended = new Promise((done) =>
    child.on('close', (code) => done({ code, ...output, lines: () => fromJsonLines(output.stdout) })),
  );
  return Object.assign(ended, { child });
}
