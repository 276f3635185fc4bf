import type { Caution, Stance } from './schema';

// Every threshold of the judge. docs/evaluation.md gives the figures that they lead to.

export interface Policy {
  /** Whose word takes a side. The verifier can only take away a language model's. */
  by: 'verifier' | 'citation';
  /** The least chance for a text to take each side. From `together` on, it leans that way. */
  least: Record<Stance | 'together', number>;
  /** What keeps a text from taking each side. */
  barredBy: Record<Stance, Caution[]>;
}

const verifier: Policy = {
  by: 'verifier',
  least: { supports: 0.9, contradicts: 0.85, together: 0.5 },
  barredBy: {
    supports: ['other-language', 'other-subject', 'other-time', 'other-date', 'asked'],
    contradicts: ['other-language', 'other-subject', 'other-time', 'other-date', 'asked'],
  },
};

const citation: Policy = {
  by: 'citation',
  least: { supports: 0.5, contradicts: 0.5, together: 0.5 },
  barredBy: { supports: [], contradicts: ['other-time', 'same-figures'] },
};

/** A draft's link is read as any evidence is, so that a review and the card cannot disagree. */
export const POLICIES = {
  verifier,
  /** For the model that has no adapter. */
  multilingual: { ...verifier, least: { supports: 0.85, contradicts: 0.95, together: 0.5 } },
  citation,
  correction: { ...citation, barredBy: { ...citation.barredBy, supports: ['new-words'] } },
} satisfies Record<string, Policy>;

export const RELEVANCE = {
  /** The verifier finds contradictions in text that is merely unrelated. This is the cross-encoder's even odds. */
  toContradict: 0,
  /** Below either, a passage is not about the claim. */
  toBear: -2.5,
  shareToBear: 0.35,
  /** Of the claim's words, for a passage to have the same subject. */
  shareOfSubject: 0.15,
  /** Of them, for one sentence to tell of the claim's event. */
  shareOfEvent: 0.5,
  /** Of those that all passages have, for fewer to serve as the quote. */
  shareOfQuote: 0.8,
  /** In characters. A page with no more may be a notice in the place of the one that was cited. */
  littleText: 2_000,
};

export const UNCITED = {
  /** Below this, the verifier doubts that a file which nobody cited says it. */
  mostSupport: 0.25,
  /** Of the claim's words, for the file to be the place where its figure should have stood. */
  shareToLack: 0.6,
};

/** A shorter quote is tried up to this many sentences. */
export const MOST_QUOTED = 3;

/** These many sources are also read apart, since they may disagree. */
export const MOST_SOURCES = 3;

/** In letters. A name beside a word that agrees may be one shorter. */
export const SPELLING = { shortest: 5, longForTwoEdits: 7, longAlone: 9 };

export const HEDGES = {
  /** Support rests on a hedged clause if it falls below this without it. */
  support: 0.5,
  /** Of the words that the text shares with the claim. Cutting any clause can tip an unsure model. */
  governed: 1 / 3,
  mostTried: 3,
};

export const QUOTATIONS = {
  /** In words, for one ellipsis. */
  mostLeftOut: 150,
  /** Leaving out a "not" and little else turns the words around. */
  shortGap: 3,
  /** In words, for its speaker to be looked up. */
  leastToPlace: 3,
  /** For a stretch of the source to be shown as what was meant. */
  likeness: 0.4,
};
