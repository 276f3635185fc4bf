import type { Usage } from '@/lib/check/schema';
import { locale } from '@/lib/locale/translate';

/** US dollars for a million tokens. */
export interface Price {
  input: number;
  output: number;
}

const KNOWN_PRICES = new Map<string, Price>([['gpt-6-luna', { input: 0.1, output: 0.5 }]]);

export function knownPrice(model: string | null): Price | null {
  return KNOWN_PRICES.get(model ?? '') ?? null;
}

export function costOf(usage: Usage | null, price: Price | null): number | null {
  return usage && price && (usage.input * price.input + usage.output * price.output) / 1e6;
}

export function dollars(amount: number): string {
  const digits = amount < 0.1 ? { maximumSignificantDigits: 2 } : {};
  return amount.toLocaleString(locale(), { style: 'currency', currency: 'USD', ...digits });
}
