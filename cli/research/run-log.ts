import { appendFileSync, existsSync, readFileSync, rmSync } from 'node:fs';
import type { Reply } from '@/lib/check/interfaces';
import { InputError } from '@/lib/documents/decode';
import { parseJson } from '@/lib/locale/json';
import type { Statement } from '@/lib/research/datasets/dataset';
import { inputsMark, type RunInfo, type RunRow, rowKey } from '@/lib/research/runs/run-row';
import type { RunStore } from '@/lib/research/runs/runner';
import { errorJson } from '../check-json';
import { lockLog } from '../log-lock';
import { replaceFile } from '../output-file';
import { isTorn } from './read-log';

/** In a file, an error is given in words, as `check --json` gives it. */
type LoggedRow = Omit<RunRow, 'error'> & { error?: { kind: string; message: string } };

function readLines<Line>(path: string): Line[] {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : [];
  if (isTorn(lines.at(-1) ?? '') && (lines.length > 1 || /^\{"(?:id|key)":/.test(lines[0] ?? '')))
    lines.pop();
  return lines.flatMap((text, index) => {
    const line = text.trim() ? (parseJson(text.trim()) ?? null) : undefined;
    if (line === null)
      throw new InputError('this is not a run log, or it is damaged. Choose another --out.', index + 1);
    return line === undefined ? [] : [line as Line];
  });
}

function writeLines(path: string, lines: unknown[]): void {
  replaceFile(path, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
}

function differenceFrom(logged: RunInfo | undefined, run: RunInfo): string | null {
  if (!logged || !(logged.version <= run.version)) return 'by another program or a newer Caveat';
  if (logged.model !== run.model) return `with the model ${logged.model}`;
  if (logged.method !== run.method) return `with the method ${logged.method}`;
  return logged.setup === run.setup ? null : 'with other prompts or options';
}

/** A run's log on disk. Lines are written synchronously, so a crash loses no reply that had arrived. */
export class RunLog implements RunStore {
  readonly rows: LoggedRow[];
  /** The day on which the run began. */
  readonly date: string;
  private readonly heldPath: string;
  private readonly owner: string;
  private readonly held: Map<string, Reply>;

  /** Refuses, changing nothing, a log that another run made or is writing. */
  static async open(path: string, run: RunInfo, items: Statement[], anyServer?: boolean): Promise<RunLog> {
    const isNew = !existsSync(path);
    await lockLog(path, 'Another run is writing this log. Wait for it, or choose another --out.');
    return new RunLog(path, run, items, { isNew, anyServer });
  }

  private constructor(
    private readonly path: string,
    run: RunInfo,
    items: Statement[],
    { isNew, anyServer }: { isNew: boolean; anyServer?: boolean },
  ) {
    this.rows = readLines<LoggedRow>(path);
    const byId = new Map(items.map((item) => [item.id, item]));
    for (const row of this.rows) {
      const item = byId.get(row.id);
      const same =
        item?.statement === row.statement && item.label === row.label && inputsMark(item) === row.inputs;
      const difference = differenceFrom(row.run, run) ?? (same ? null : 'on another dataset or sample');
      if (!difference && !anyServer && row.run.server && row.run.server !== run.server)
        throw new InputError(
          `This log was made with the server ${row.run.server}. If that is the same model at a new address, add --any-server.`,
        );
      if (difference)
        throw new InputError(`This log was made ${difference}. Choose another --out, or delete it.`);
    }
    this.heldPath = `${path}.pending`;
    // Replies left beside a deleted log, or by another setup, belong to no run.
    const held = !isNew
      ? readLines<{ key: string; owner: string; date: string; reply: Reply }>(this.heldPath)
      : [];
    this.owner = `${run.model} ${run.setup}`;
    const own = held.filter(({ owner }) => owner === this.owner);
    this.held = new Map(own.map(({ key, reply }) => [key, reply]));
    this.date = this.rows[0]?.run.date ?? own[0]?.date ?? run.date;
    this.compact();
    writeLines(this.heldPath, own);
  }

  append(row: RunRow): void {
    const line = { ...row, error: row.error && errorJson(row.error) };
    appendFileSync(this.path, `${JSON.stringify(line)}\n`);
    this.rows.push(line);
  }

  heldReply(key: string): Reply | undefined {
    return this.held.get(key);
  }

  holdReply(key: string, reply: Reply): void {
    appendFileSync(this.heldPath, `${JSON.stringify({ key, owner: this.owner, date: this.date, reply })}\n`);
  }

  close(complete: boolean): void {
    this.compact();
    if (complete || readFileSync(this.heldPath).length === 0) rmSync(this.heldPath);
  }

  /** Leaves one line for each statement: a retry replaces its failure. */
  private compact(): void {
    writeLines(this.path, [...new Map(this.rows.map((row) => [rowKey(row), row])).values()]);
  }
}
