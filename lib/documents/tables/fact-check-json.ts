import * as z from 'zod/mini';

const text = z.catch(z.optional(z.string()), undefined);

const searchShape = z.object({
  claims: z.array(
    z.object({
      text,
      claimant: text,
      claimDate: text,
      claimReview: z.optional(z.array(z.object({ textualRating: text }))),
    }),
  ),
});

/** A reply of Google's Fact Check Tools API as rows, each labelled by its first review. Null for other JSON. */
export function factCheckRows(json: unknown): object[] | null {
  const claims = searchShape.safeParse(json).data?.claims;
  if (!claims?.some((claim) => claim.text)) return null;
  return claims.map(({ text, claimant, claimDate, claimReview = [] }) => ({
    claim: text,
    speaker: claimant,
    date: claimDate,
    label: claimReview.find(({ textualRating }) => textualRating)?.textualRating,
  }));
}
