/** PolitiFact's ratings, from least to most true. */
export const SIX_RATINGS = [
  'pants-fire',
  'false',
  'barely-true',
  'half-true',
  'mostly-true',
  'true',
] as const;

export type Label =
  (typeof SIX_RATINGS)[number] | 'partially-false' | 'other' | 'not-enough-evidence' | 'disputed';
export type Possibility = 'possible' | 'hard' | 'impossible';

const SPELLINGS: Record<Label, string> = {
  'pants-fire': 'pantsfire pantsonfire',
  false: 'false 0 no fake refuted refutes faux falsch falso',
  'barely-true': 'barelytrue mostlyfalse',
  'half-true': 'halftrue',
  'mostly-true': 'mostlytrue',
  true: 'true 1 yes real supported supports vrai wahr verdadero',
  'partially-false': 'partiallyfalse partlyfalse',
  other: 'other',
  'not-enough-evidence': 'notenoughevidence notenoughinfo notenoughinformation nei unproven',
  disputed: 'disputed mixture conflictingevidence conflictingevidencecherrypicking',
};
const LABELS = new Map(
  Object.entries(SPELLINGS).flatMap(([label, spellings]) =>
    spellings.split(' ').map((spelling) => [spelling, label as Label]),
  ),
);

export function readLabel(text: string): Label | null {
  // A spreadsheet may write 1 as 1.0, but "-1" and "0.1" are not labels.
  const number = /^[-+.,\d]+$/.test(text) ? String(Number(text.replace(',', '.'))) : null;
  return LABELS.get(number ?? text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')) ?? null;
}

export function readPossibility(text: string | null): Possibility | null {
  const word = text?.toLowerCase();
  return (
    (['possible', 'hard', 'impossible'] as const).find((name) => word === name || word === name[0]) ?? null
  );
}

/** True from half-true up, as in the paper. Null for a label that is neither true nor false. */
export function truthOf(label: Label): boolean | null {
  const rank = rankOf(label);
  return rank === null ? null : rank >= 3;
}

/** The label's place among the six ratings. Null for a label that is neither true nor false. */
export function rankOf(label: Label): number | null {
  const rank = (SIX_RATINGS as readonly Label[]).indexOf(label === 'partially-false' ? 'barely-true' : label);
  return rank < 0 ? null : rank;
}

/** The six ratings spread evenly from 0 to 100, for a label that is true or false. */
export function scoreOf(label: Label): number {
  return 20 * (rankOf(label) ?? 0);
}
