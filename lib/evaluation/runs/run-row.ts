import type { Failure } from '@/lib/check/errors';
import type { Evidence } from '@/lib/check/evidence/types';
import type { Usage } from '@/lib/check/model';
import type { Weighing } from '@/lib/check/result';
import type { Outcome } from '@/lib/check/verdict';
import type { DatasetName, Statement } from '../datasets/dataset';
import type { Label, Possibility } from '../datasets/labels';
import { draw } from '../datasets/sample';
import type { RunnableMethod } from './methods';

/** What a run was made with. Every row carries it, so that a log is a line for each statement and no more. */
export interface RunInfo {
  version: 1;
  method: RunnableMethod;
  model: string;
  dataset: DatasetName;
  /** A digest of the prompts and of every other choice that changes a reply. */
  setup: string;
  /** The "today" of the prompts, fixed when the run starts. */
  date: string;
}

export interface RunRow {
  id: string;
  statement: string;
  label: Label;
  possibility?: Possibility;
  /** Changes with the statement's context or evidence. */
  inputs?: number;
  /** Counted from 0. */
  repeat?: number;
  /** For `caveat`, the reply to Explain-then-Score. Null if the request failed. */
  reply: string | null;
  gateReply?: string;
  /** From the on-device checker, which has no reply to read it from. */
  score?: number | null;
  weighing?: Weighing;
  outcome?: Outcome;
  checkedAs?: string;
  evidence?: Evidence;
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
