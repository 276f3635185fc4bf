import type { LanguageModel, Reply } from '@/lib/check/interfaces';
import { unwrap } from '@/lib/check/replies';
import type { Failure } from '@/lib/check/schema';
import { type BatchControl, type BatchJob, remaining, runBatch } from '@/lib/connect/batch';
import { digest } from '@/lib/locale/digest';
import type { Statement } from '../datasets/dataset';
import { type Answer, answer, type Plan } from './answer';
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

/** What is left to ask: everything with no answer yet, failed requests included. */
export function remainingTasks(
  items: Statement[],
  repeats: number,
  rows: { id: string; repeat?: number; error?: unknown }[],
): Task[] {
  const failed = new Map(rows.map((row) => [rowKey(row), Boolean(row.error)]));
  const all = Array.from({ length: repeats }, (_, repeat) => items.map((item) => ({ item, repeat }))).flat();
  return remaining(all, ({ item, repeat }) => failed.get(rowKey({ id: item.id, repeat })));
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

/** Asks, and stores a row for each task. Ends as `runBatch` does. */
export function runTasks(
  tasks: Task[],
  plan: Plan,
  store: RunStore,
  control: BatchControl & { onRow?(row: RunRow): void },
): Promise<Failure | null> {
  const { languageModel: model, run, demonstrations } = plan;
  const job: BatchJob<Task, Answer> = {
    keyOf: ({ item: { id, statement, context, date, evidence, correction }, repeat }) =>
      JSON.stringify([repeat, statement, context, date, evidence, !correction, demonstrations?.get(id)]),
    ask({ item, repeat }) {
      const languageModel =
        model && run.method === 'caveat' ? holding(model, store, rowKey({ id: item.id, repeat })) : model;
      return answer(item, { ...plan, languageModel }, control.abort);
    },
    failureOf: ({ error }) => error ?? null,
    async onResult({ item, repeat }, answered, origin) {
      const { id, statement, label, possibility } = item;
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
        ...(origin === 'copy' && { usage: null }),
        run,
      };
      await store.append(row);
      control.onRow?.(row);
    },
  };
  return runBatch(tasks, job, control);
}
