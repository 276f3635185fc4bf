/** The languages that the signals have cues for. */
export const LANGUAGES = ['en', 'fr', 'de', 'es'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Drops accents and unifies quotes and spaces, so that `\b` works and patterns need one spelling. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/ß/g, 'ss')
    .replace(/[’‘]/g, "'")
    .replace(/[“”„«»]/g, '"')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Matches any of the given patterns as whole words. */
export function anyOf(patterns: string[], flags = 'i'): RegExp {
  return new RegExp(String.raw`\b(?:${patterns.join('|')})\b`, flags);
}
