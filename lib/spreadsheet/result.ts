import * as z from 'zod/mini';
import { assessmentSchema } from '@/lib/check/schema';

export const resultSchema = z.object({
  /** The index of its entry in the table. */
  entry: z.number(),
  model: z.string(),
  assessment: assessmentSchema,
});

export type Result = z.infer<typeof resultSchema>;
export type Results = Map<number, Result>;
