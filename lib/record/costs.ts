import { addUsage, type Usage } from '@/lib/check/model';
import { costOf, knownPrice, type Price } from '@/lib/models/prices';
import { type CheckRecord, spentOn } from '@/lib/storage/check-record';
import { entriesNewestFirst } from '@/lib/storage/history-search';
import type { Settings } from '@/lib/storage/settings';

export function priceOf(model: string, { prices }: Settings): Price | null {
  return (Object.hasOwn(prices, model) && prices[model]) || knownPrice(model);
}

export function costOfCheck(record: CheckRecord, settings: Settings): number | null {
  return costOf(spentOn(record), priceOf(record.model, settings));
}

export interface ModelTotal {
  model: string;
  checks: number;
  usage: Usage | null;
}

/** What the checks in history used in the calendar month that holds `day`. */
export async function monthTotals(day: Date): Promise<ModelTotal[]> {
  const start = (offset: number): number => new Date(day.getFullYear(), day.getMonth() + offset).getTime();
  const totals = new Map<string, ModelTotal>();
  for await (const entries of entriesNewestFirst({ from: start(0), to: start(1) })) {
    for (const { model, spent } of entries) {
      const { checks = 0, usage = null } = totals.get(model) ?? {};
      if (model) totals.set(model, { model, checks: checks + 1, usage: addUsage(usage, spent) });
    }
  }
  return [...totals.values()].sort((a, b) => b.checks - a.checks);
}
