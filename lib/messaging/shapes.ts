import * as z from 'zod/mini';

/** `page` is one of the extension's own pages. `card` is the script in a web page that relays for the card's frame, and is not trusted. */
export type Sender = 'page' | 'card';

export type Requests = Record<string, { from: Sender[]; shape: z.ZodMiniType }>;

export const id = z.string().check(z.maxLength(64));
export const oneCheck = z.strictObject({ id });
export const upTo = (length: number) => z.optional(z.string().check(z.maxLength(length)));
