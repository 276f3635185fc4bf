import { eld } from 'eld';

// A short claim scores about alike in several languages.
const CLOSE_ENOUGH = 0.9;
const CAPITALISED = /(?<!\p{L})\p{Lu}\p{L}*/gu;
// The detector reads no further.
const SAMPLE_LENGTH = 1_000;

let loaded: Promise<unknown> | undefined;

function ranked(text: string, among?: readonly string[]): { best?: string; english: boolean; sure: boolean } {
  const detected = eld.detect(text);
  const scores = detected.getScores();
  const best = Object.keys(scores).find((language) => among?.includes(language) ?? true);
  const english = best !== undefined && (scores.en ?? 0) >= CLOSE_ENOUGH * (scores[best] ?? 0);
  return { best, english, sure: detected.isReliable() };
}

/** The ISO 639-1 code of the likeliest language, of those `among` if given. English wherever it is in doubt. */
export async function languageOf(text: string, among?: readonly string[]): Promise<string> {
  loaded ??= (eld as Extract<typeof eld, { load: unknown }>).load('extrasmall');
  await loaded;
  const sample = text.slice(0, SAMPLE_LENGTH);
  const { best, english, sure } = ranked(sample, among);
  // Names mislead, as in "Marie Curie won two Nobel Prizes", so the other words are heard by themselves too.
  if (!best || english || ranked(sample.replace(CAPITALISED, ''), among).english) return 'en';
  // English is no candidate for a text in another script, however short.
  return among || sure || !/[a-z]/i.test(sample) ? best : 'en';
}
