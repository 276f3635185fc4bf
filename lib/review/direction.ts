import type { Slip } from './arithmetic';
import { type Term, toleranceOf } from './terms';

const UP =
  'up|ris(?:e|es|en|ing)|rose|increas\\w+|gr[eo]w\\w*|jump\\w*|climb\\w*|gain\\w*|surg\\w+|soar\\w*|raised';
const DOWN =
  'down|f[ae]ll(?:s|en|ing)?|decreas\\w+|drop\\w*|declin\\w+|cut|reduc\\w+|shr[aiu]nk\\w*|plung\\w+|lowered';
const FACTORS: Record<string, number> = { doubl: 2, tripl: 3, trebl: 3, quadrupl: 4, halv: 0.5 };
// The word stands just before "from" or "to", or before an adverb or a short object that does.
const BEFORE_CHANGE = new RegExp(
  `(?<=^|\\W)(?<bound>(?:more than|less than|over|nearly|almost|not|never|n[’']t) )?(?<word>(?<up>${UP})|(?<down>${DOWN})|(?<factor>${Object.keys(FACTORS).join('|')})(?:e[ds]?|ing))(?: \\w+ly| (?:by|the|its|their|his|her)(?: \\w+){0,2})? (?:from|to) $`,
);
// A better place has a lower number.
const RANKED = /\b(?:rank\w*|place|position|charts?|table|list|no\.|number)(?!\w)(?! of)/;
const LEEWAY = { exact: 0.1, nearly: 0.25 };

/** "Fell from 40 to 50", and "doubled from $40 to $60". */
export function directionSlip(from: Term, to: Term): Slip | null {
  const {
    bound = '',
    word = '',
    up,
    factor,
  } = (
    BEFORE_CHANGE.exec(from.lead) ?? (/^\W*\w*\W*from $/.test(from.lead) ? BEFORE_CHANGE.exec(to.lead) : null)
  )?.groups ?? {};
  const around = [from.lead, from.trail, to.lead, to.trail].join(' ');
  if (!word || /n[o’']t|never|less/.test(bound) || RANKED.test(around) || from.value <= 0) return null;
  const slip = { stated: bound + word, terms: [from.value / from.factor, to.value / from.factor] };
  const room = toleranceOf(from) + toleranceOf(to);
  if (!factor) {
    const gap = to.value - from.value;
    return (up ? -gap : gap) > room ? { ...slip, kind: 'difference', result: gap / from.factor } : null;
  }
  const stated = FACTORS[factor] ?? 1;
  // Above 1, the change is larger than the word says.
  const excess = (to.value / from.value / stated) ** Math.sign(stated - 1);
  const leeway = LEEWAY[/nearly|almost/.test(bound) ? 'nearly' : 'exact'] + room / from.value;
  const fits = /more|over/.test(bound) ? excess >= 1 - room / from.value : Math.abs(excess - 1) <= leeway;
  return fits ? null : { ...slip, kind: 'factor', result: to.value / from.value };
}
