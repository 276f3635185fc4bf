import * as z from 'zod/mini';

export const LONGEST_STEER = 2_000;

const words = z.string().check(z.minLength(1), z.maxLength(LONGEST_STEER));

/** What a reader can do to a check that has ended. */
export const steerSchema = z.discriminatedUnion('action', [
  z.object({ action: z.literal('search'), query: words }),
  z.object({ action: z.literal('source'), url: words }),
  /** Judge by this page alone, which a quote cites. */
  z.object({ action: z.literal('reference'), url: words }),
  /** By the passage's text, since its number changes. */
  z.object({ action: z.literal('set-aside'), text: words }),
  z.object({ action: z.literal('bring-back'), text: words }),
  z.object({ action: z.literal('other-side'), against: z.enum(['true', 'false']) }),
  z.object({ action: z.literal('ask'), question: words }),
]);
export type Steer = z.infer<typeof steerSchema>;

/** The texts of the passages that were set aside, and not brought back. */
export function setAsideBy(steers: Steer[] = []): string[] {
  const texts = new Set<string>();
  for (const steer of steers) {
    if (steer.action === 'set-aside') texts.add(steer.text);
    if (steer.action === 'bring-back') texts.delete(steer.text);
  }
  return [...texts];
}
