import type { Usage } from '@/lib/check/schema';
import { addUsage, type Billed, totalUsage } from '@/lib/check/usage';
import { idsBetween } from '@/lib/locale/id';
import { knownPrice, type Price } from '@/lib/models/prices';
import { requestsBetween } from '@/lib/storage/history';
import { entriesNewestFirst } from '@/lib/storage/history-search';
import { billedInEntry } from '@/lib/storage/record-v1';
import type { Settings } from '@/lib/storage/settings';

export function priceOf(model: string, { prices }: Settings): Price | null {
  return (Object.hasOwn(prices, model) && prices[model]) || knownPrice(model);
}

export interface ModelTotal {
  model: string;
  checks: number;
  usage: Usage | null;
}

/** What the calendar month that holds `day` used. A request that several checks hold counts once. */
export async function monthTotals(day: Date): Promise<ModelTotal[]> {
  const [from, to] = [0, 1].map((offset) =>
    new Date(day.getFullYear(), day.getMonth() + offset).getTime(),
  ) as [number, number];
  const totals = new Map<string, ModelTotal>();
  // An article's claims may be checked in a later month than they were picked.
  const [earliest] = idsBetween(from);
  const counted = new Set<string>();
  function add(model: string, added: number, billed: Billed[]): void {
    const { checks = 0, usage = null } = totals.get(model) ?? {};
    if (model)
      totals.set(model, {
        model,
        checks: checks + added,
        usage: addUsage(usage, totalUsage(billed, counted)),
      });
  }
  for (const request of await requestsBetween(from, to)) add(request.model, 0, [request]);
  for await (const entries of entriesNewestFirst({ from, to })) {
    for (const entry of entries)
      add(
        entry.model,
        1,
        billedInEntry(entry).filter(({ id }) => id >= earliest),
      );
  }
  return [...totals.values()].sort((a, b) => b.checks - a.checks);
}
