import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { InputError } from '@/lib/documents/decode';
import { digest } from '@/lib/locale/digest';
import { parseJson } from '@/lib/locale/json';

/** Keeps searches, rankings and readings in a file, so that a changed method computes only what is new. */
export class ResultCache {
  private readonly known = new Map<string, unknown>();

  constructor(private readonly path: string) {
    const text = existsSync(path) ? readFileSync(path, 'utf8') : '';
    if (text && !/^\s*\["[\da-f]{32}",/.test(text))
      throw new InputError('This is not a cache. Choose another --cache.');
    for (const line of text.split('\n')) {
      // A crash can leave a line half written.
      const entry = parseJson(line);
      if (Array.isArray(entry)) this.known.set(entry[0], entry[1]);
    }
    if (text && !text.endsWith('\n')) appendFileSync(path, '\n');
  }

  remember = async <Result>(key: unknown, compute: () => Promise<Result>): Promise<Result> => {
    const name = await digest(key);
    if (this.known.has(name)) return this.known.get(name) as Result;
    const result = await compute();
    this.known.set(name, result);
    appendFileSync(this.path, `${JSON.stringify([name, result])}\n`);
    return result;
  };
}
