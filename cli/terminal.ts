import { once } from 'node:events';
import { createInterface } from 'node:readline/promises';

/** Text from a file or a model must not move the cursor or retitle the window. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '');
}

async function write(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}

export function print(text: string): Promise<void> {
  return write(printable(text));
}

export function printJson(value: unknown): Promise<void> {
  // JSON.stringify leaves these raw, and terminals and line readers act on them.
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return write(JSON.stringify(value).replace(/[\u007f-\u009f\u2028\u2029]/g, escaped));
}

export function notify(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** No, unless a person is there to say yes. */
export async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) return false;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`${question} [y/N] `).catch(() => '');
  terminal.close();
  return /^y/i.test(answer.trim());
}

const BAR_WIDTH = 24;

/** Redraws a bar on a terminal; in a log, writes a line for each tenth. */
export function showProgress(done: number, total: number): void {
  const filled = Math.floor((done / total) * BAR_WIDTH);
  const line = `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '.')}] ${done}/${total}`;
  const tenths = (count: number): number => Math.floor((count / total) * 10);
  if (process.stderr.isTTY) process.stderr.write(`\r${line}${done === total ? '\n' : ''}`);
  else if (tenths(done) > tenths(done - 1)) notify(line);
}
