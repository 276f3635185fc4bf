import type { Check, Failure, Outcome, Usage } from '@/lib/check/schema';
import type { EvidenceMode } from '@/lib/check/track-record';
import type { DatasetName, Expected, Statement } from '../datasets/dataset';
import type { Label, Possibility } from '../datasets/labels';
import { draw } from '../datasets/sample';
import type { MethodName, RunnableMethod } from './methods';

export const LOG_VERSION = 3;

/** What a run was made with. Every row carries it, so that a log is a line for each statement and no more. */
export interface RunInfo<Method extends MethodName = RunnableMethod> {
  /** An old log that was resumed holds rows of several versions. */
  version: 1 | 2 | typeof LOG_VERSION;
  method: Method;
  model: string;
  dataset: DatasetName;
  /** A digest of the prompts and of every other choice that changes a reply. */
  setup: string;
  /** The "today" of the prompts, fixed when the run starts. */
  date: string;
  /** Version 1 kept none of these. `evidence` is `column`, `pool`, `articles` or the ids of search sources. */
  evidence?: string[];
  factCheckers?: boolean;
  /** For `caveat`: what a calibration fitted on this run belongs to. */
  grounds?: EvidenceMode;
  checker?: string;
  /** The server's origin and path. */
  server?: string;
  /** How many rows the run was to have. */
  total?: number;
}

export interface RunRow extends Partial<Expected> {
  id: string;
  statement: string;
  label: Label;
  possibility?: Possibility;
  correction?: string;
  /** Changes with the statement's context or evidence. */
  inputs?: number;
  /** Counted from 0. */
  repeat?: number;
  /** For `caveat`, the reply to Explain-then-Score. Null if the request failed. */
  reply: string | null;
  gateReply?: string;
  outcome?: Outcome;
  checkedAs?: string;
  /** For `caveat`, the whole check, which can be assessed again. */
  check?: Check;
  usage: Usage | null;
  error?: Failure;
  run: RunInfo;
}

export function rowKey({ id, repeat = 0 }: { id: string; repeat?: number }): string {
  return `${repeat}:${id}`;
}

export function inputsMark({ context, evidence }: Statement): number | undefined {
  return context || evidence.length > 0 ? draw(0, JSON.stringify([context, evidence])) * 2 ** 32 : undefined;
}
