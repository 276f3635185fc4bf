import type { LanguageModel, Reply } from '@/lib/check/interfaces';
import { unwrap } from '@/lib/check/replies';
import type { Failure } from '@/lib/check/schema';
import { Batch } from '@/lib/connect/batch';
import { digest } from '@/lib/locale/digest';
import type { Statement } from '../datasets/dataset';
import { answer, type Plan } from './answer';
import { inputsMark, type RunRow, rowKey } from './run-row';

export interface Task {
  item: Statement;
  repeat: number;
}

/** Where a run is kept as it goes. */
export interface RunStore {
  append(row: RunRow): void | Promise<void>;
  /** Replies that arrived for a statement whose other requests had not, so that none is paid for twice. */
  heldReply(key: string): Reply | undefined | Promise<Reply | undefined>;
  holdReply(key: string, reply: Reply): void | Promise<void>;
}

export interface RunControl {
  concurrency: number;
  /** Starts no more statements. */
  stop: AbortSignal;
  /** Also drops those under way. */
  abort: AbortSignal;
  onRow?(row: RunRow): void;
}

// With a dead server, every row would fail alike.
const MOST_FAILURES_IN_A_ROW = 25;
const ABOUT_ONE_ROW: Failure['kind'][] = ['context-length', 'content-filter', 'output-limit', 'empty-reply'];

/** What is left to ask: everything with no answer yet, failed requests included. */
export function remainingTasks(
  items: Statement[],
  repeats: number,
  rows: { id: string; repeat?: number; error?: unknown }[],
): Task[] {
  const failed = new Map(rows.map((row) => [rowKey(row), Boolean(row.error)]));
  const all = Array.from({ length: repeats }, (_, repeat) => items.map((item) => ({ item, repeat }))).flat();
  const where = (state: boolean | undefined): Task[] =>
    all.filter(({ item, repeat }) => failed.get(rowKey({ id: item.id, repeat })) === state);
  // Rows that fail every time must not keep the others from being asked.
  return [...where(undefined), ...where(true)];
}

function holding(model: LanguageModel, store: RunStore, task: string): LanguageModel {
  // Requests keep their order, though each first waits for its lookup.
  let turn: Promise<unknown> = Promise.resolve();
  return {
    id: model.id,
    async complete(request) {
      const lookup = turn.then(async () => {
        const key = await digest([task, request.prompt]);
        return { key, held: await store.heldReply(key) };
      });
      turn = lookup;
      const { key, held } = await lookup;
      const reply = held ?? (await model.complete(request));
      if (!held && unwrap(reply.text)) await store.holdReply(key, reply);
      return reply;
    },
  };
}

/** Resolves with the failure that made it give up early, if one did. Rejects if the store does. */
export async function runTasks(
  tasks: Task[],
  plan: Plan,
  store: RunStore,
  control: RunControl,
): Promise<Failure | null> {
  const batch = new Batch(control.concurrency);
  const { queue } = batch;
  let failuresInARow = 0;
  let gaveUp: Failure | null = null;
  let storeError: unknown;

  async function work({ item, repeat }: Task): Promise<void> {
    const { id, statement, label, possibility } = item;
    const model = plan.languageModel;
    const languageModel =
      model && plan.run.method === 'caveat' ? holding(model, store, rowKey({ id, repeat })) : model;
    const answered = await answer(item, { ...plan, languageModel }, control.abort);
    if (answered.error && control.abort.aborted) return;
    const row: RunRow = {
      id,
      statement,
      label,
      ...(possibility && { possibility }),
      ...(repeat > 0 && { repeat }),
      ...item.expected,
      correction: item.correction,
      inputs: inputsMark(item),
      ...answered,
      run: plan.run,
    };
    batch.note(row.error);
    gaveUp ??= batch.refusal;
    await store.append(row);
    control.onRow?.(row);
    failuresInARow = row.error && !ABOUT_ONE_ROW.includes(row.error.kind) ? failuresInARow + 1 : 0;
    if (failuresInARow >= MOST_FAILURES_IN_A_ROW) gaveUp = row.error ?? null;
  }

  for (const task of tasks) {
    await queue.onEmpty();
    queue.add(async () => {
      if (control.stop.aborted || gaveUp || storeError) return;
      await work(task).catch((error: unknown) => {
        storeError = error;
      });
    });
  }
  await queue.onIdle();
  if (storeError) throw storeError;
  return gaveUp;
}
