import { directionSlip } from './direction';
import { derivedFigures, fits, type Term, termsOf, toleranceOf } from './terms';

/** A figure that does not follow from the draft's own others. */
export interface Slip {
  /** `points` is a difference of percentages, given as a percentage. */
  kind: 'change' | 'points' | 'difference' | 'total' | 'share' | 'factor';
  /** The figure, or a word such as "doubled", as it is written. */
  stated: string;
  /** The numbers that go into the sum: from and to, the parts, or a part and its whole. */
  terms: number[];
  result: number;
}

// A figure has a role only where a word beside it gives one. Without one, nothing is raised.
const CHANGE =
  '(?:ris(?:e|es|en|ing)|rose|f[ae]ll(?:s|en|ing)?|(?:in|de)creas\\w+|drop\\w*|gr[eo]w\\w*|jump\\w*|climb\\w*|declin\\w+|cut|gain\\w*|reduc\\w+|surg\\w+)';
// "Up" is a change only where it opens a phrase or follows "is" or "went", and not in "make up".
const UP = '(?:[,(—–] ?|\\b(?:is|are|was|were|went|go|goes|gone|or) )(?:up|down)';
const CHANGE_BEFORE = new RegExp(`(?:\\b${CHANGE}|${UP})(?: of|(?: [\\w’']+){0,3} by)? $`);
const CHANGE_AFTER = new RegExp(`^ (?:${CHANGE}|more|fewer|less|higher|lower)\\b`);
const OPENS_LIST =
  /(?::|[—–]| - |\b(?:made up of|comprising|consisting of|split (?:into|between)|divided (?:into|between)))\s*$/;
const OPEN_ENDED = /\b(?:includ\w+|such as|among|each|per|of (?:them|whom|which|those|these)|than)\b/;

const OTHER_CLAUSE =
  /;|\b(?:while|whereas|but|and|as|compared|against|after|despite|with|when|though|although)\b/;
const GOES_ON = /\b(?:and|with|plus) (?:the )?(?:rest|remainder|others?|more)\b/;
const SUMS_UP =
  /\b(?:together|altogether|combined|between them|in (?:all|total)|a total of|adds? up to)\b(?! with)/i;

const isChange = ({ lead, trail }: Term): boolean => CHANGE_BEFORE.test(lead) || CHANGE_AFTER.test(trail);

function only<Item>(items: Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}

function changeSlip(terms: Term[], earlier: Term[]): Slip | null {
  const all = [...earlier, ...terms];
  const from = only(all.filter(({ lead }) => /\bfrom $/.test(lead)));
  const alike = all.filter((term) => term !== from && term.dimension === from?.dimension);
  // "150 sacks, up from 120" gives the later figure first.
  const comesFirst = from && /\b(?:up|down) from $/.test(from.lead);
  const to = only(
    alike.filter((term) =>
      comesFirst ? all.indexOf(term) < all.indexOf(from) && !isChange(term) : /\bto $/.test(term.lead),
    ),
  );
  const others = terms.filter((term) => term !== from && term !== to);
  const stated = only(others.filter(isChange));
  const isOneChange =
    from &&
    to &&
    Math.abs(all.indexOf(from) - all.indexOf(to)) === 1 &&
    !OTHER_CLAUSE.test(comesFirst ? from.lead : to.lead);
  const wrongWay = isOneChange && terms.includes(from) ? directionSlip(from, to) : null;
  if (wrongWay) return wrongWay;
  // A scale with no true zero has neither percentages nor one unit for levels and changes.
  if (!from || !to || !stated || from.value <= 0 || from.dimension === 'temperature') return null;
  // Another clause may be about another thing, and a yearly rate is not the whole change.
  const places = [from, to, stated].map((term) => all.indexOf(term));
  const between = all
    .slice(Math.min(...places) + 1, Math.max(...places) + 1)
    .map(({ lead }) => lead)
    .join('');
  if (OTHER_CLAUSE.test(between)) return null;
  if (
    /^[^,.]{0,25}\b(?:(?:a|per|each|every) (?:year|month|week|day)|annual\w*|in real terms|after inflation|per \w+)/.test(
      stated.trail,
    ) &&
    stated.dimension === 'percent'
  )
    return null;

  const [gap, room] = [Math.abs(to.value - from.value), toleranceOf(from) + toleranceOf(to)];
  const asDifference = fits(stated, gap - room, gap + room);
  const slip = { stated: stated.text, terms: [from.value / from.factor, to.value / from.factor] };
  if (stated.dimension !== 'percent') {
    const comparable = stated.dimension === (from.dimension === 'percent' ? 'points' : from.dimension);
    return comparable && !asDifference
      ? { ...slip, kind: 'difference', result: (to.value - from.value) / from.factor }
      : null;
  }
  const percent = (100 * (to.value - from.value)) / from.value;
  const leeway = (100 * (room + (toleranceOf(from) * gap) / from.value)) / from.value;
  if (fits(stated, Math.abs(percent) - leeway, Math.abs(percent) + leeway)) return null;
  return {
    ...slip,
    kind: from.dimension === 'percent' && asDifference ? 'points' : 'change',
    result: percent,
  };
}

/** The total and its parts, where the wording says that the list is whole. */
function listIn(terms: Term[]): { total: Term; parts: Term[] } | null {
  const last = terms.at(-1);
  const opens = terms.findIndex(({ lead }, at) => at > 0 && OPENS_LIST.test(lead));
  const total = only(
    terms.slice(0, Math.max(opens, 0)).filter(({ dimension }) => dimension === terms[opens]?.dimension),
  );
  if (total) return { total, parts: terms.slice(opens) };
  const [first, ...rest] = terms;
  if (
    first &&
    /\bof (?:the |its |their )?$/.test(first.lead) &&
    /\bthe (?:remaining|other) $/.test(last?.lead ?? '')
  )
    return { total: first, parts: rest };
  const closes =
    /\b(?:total of|totall?ing|combined|adding up to) $/.test(last?.lead ?? '') ||
    /^(?: \w+)? in (?:all|total)\b/.test(last?.trail ?? '');
  return last && closes && !/\bbring/.test(last.lead) ? { total: last, parts: terms.slice(0, -1) } : null;
}

function sumSlip(total: Term, parts: Term[]): Slip | null {
  if (
    parts.length < 2 ||
    parts.some(
      ({ dimension, lead }) =>
        dimension !== total.dimension || OPEN_ENDED.test(lead) || /\b(?:from|to) $/.test(lead),
    )
  )
    return null;
  const sum = parts.reduce((sofar, { value }) => sofar + value, 0);
  const room = parts.reduce(
    (sofar, part) => sofar + Math.max(toleranceOf(part), total.dimension === 'percent' ? part.slack : 0),
    0,
  );
  if (fits(total, sum - room, sum + room)) return null;
  return {
    kind: 'total',
    stated: total.text,
    terms: parts.map(({ value }) => value / total.factor),
    result: sum / total.factor,
  };
}

function totalSlip(terms: Term[]): Slip | null {
  const { total, parts = [] } = listIn(terms) ?? {};
  const last = parts.at(-1);
  // The list must end with its last figure.
  if (!total || !last || !/\b(?:and|plus|while)\b/.test(last.lead)) return null;
  return last !== terms.at(-2) && GOES_ON.test(last.trail) ? null : sumSlip(total, parts);
}

/** "Together, those three cost…", after the sentence that lists them. */
function closingSlip(sentence: string, terms: Term[], earlier: Term[]): Slip | null {
  const count = terms.find(({ lead }) => /\b(?:the|those|these|all) $/.test(lead) && terms.length === 2);
  const total = only(terms.filter((term) => term !== count));
  if (!total || !SUMS_UP.test(sentence) || GOES_ON.test(earlier.at(-1)?.trail ?? '')) return null;
  const parts = earlier.filter(({ dimension }) => dimension === total.dimension);
  // Without a count, more may be meant than the sentence before lists.
  const isWhole = count
    ? count.value === parts.length
    : /^(?:That|This)\b|\b(?:they|those|these)\b/i.test(sentence);
  return isWhole ? sumSlip(total, parts) : null;
}

/** "A rise of 10 on the earlier 40 is an increase of 25%". */
function riseSlip([rise, base, stated, ...more]: Term[]): Slip | null {
  if (
    !rise ||
    !base ||
    stated?.dimension !== 'percent' ||
    more.length > 0 ||
    rise.dimension !== base.dimension
  )
    return null;
  if (
    rise.dimension === 'percent' ||
    !CHANGE_BEFORE.test(rise.lead) ||
    !/^(?: \w+)? (?:on|from|over) (?:[\w’']+ ){0,3}$/.test(base.lead)
  )
    return null;
  if (!isChange(stated) || OTHER_CLAUSE.test(stated.lead)) return null;
  return ratioSlip(stated, rise, base);
}

function ratioSlip(stated: Term, part: Term, whole: Term): Slip | null {
  const percent = (100 * part.value) / whole.value;
  const leeway = percent * (toleranceOf(part) / part.value + toleranceOf(whole) / whole.value);
  if (fits(stated, percent - leeway, percent + leeway)) return null;
  return {
    kind: 'share',
    stated: stated.text,
    terms: [part.value / part.factor, whole.value / part.factor],
    result: percent,
  };
}

/** "30 of the 120, or 25%". */
function shareSlip(terms: Term[]): Slip | null {
  for (const [at, stated] of terms.entries()) {
    const [part, whole] = [terms[at - 2], terms[at - 1]];
    if (
      !part ||
      !whole ||
      stated.dimension !== 'percent' ||
      part.dimension !== whole.dimension ||
      part.dimension === 'percent'
    )
      continue;
    if (
      !/^ (?:\w+ )?(?:out )?of (?:the |its |their )?$/.test(whole.lead) ||
      !/^[^,(—]{0,40}(?:, or |\(|— ?(?:or )?)$/.test(stated.lead)
    )
      continue;
    return ratioSlip(stated, part, whole);
  }
  return null;
}

/** "Costs of 690 and income of 550 leave a gap of 140". */
function gapSlip([a, b, stated, ...more]: Term[]): Slip | null {
  if (
    !a ||
    !b ||
    !stated ||
    more.length > 0 ||
    ![a, b].every(({ dimension }) => dimension === stated.dimension)
  )
    return null;
  if (
    !/\b(?:gap|shortfall|deficit|surplus|difference) of $/.test(stated.lead) ||
    !/\b(?:leav\w+|left|mak\w+|giv\w+|mean\w*)\b/.test(stated.lead)
  )
    return null;
  const [low, high] = [a.value, b.value].sort((x, y) => x - y) as [number, number];
  const room = toleranceOf(a) + toleranceOf(b);
  // Two costs may together make the gap.
  if ([high - low, high + low].some((sum) => fits(stated, sum - room, sum + room))) return null;
  return {
    kind: 'difference',
    stated: stated.text,
    terms: [low / a.factor, high / a.factor],
    result: (high - low) / a.factor,
  };
}

/** The sum in an English sentence that does not come out. `before` is the sentence that it may look back to. */
export function slipIn(sentence: string, before: string, language: string): Slip | null {
  if (language !== 'en' || !/\d/.test(sentence)) return null;
  const [terms, earlier] = [termsOf(sentence, language), termsOf(before, language)];
  const looksBack =
    terms.length === 1 &&
    /^(?:That|This)(?: is| was|['’]s| represents| marks| amounts to) an? /.test(sentence);
  return (
    changeSlip(terms, looksBack ? earlier : []) ??
    totalSlip(terms) ??
    shareSlip(terms) ??
    riseSlip(terms) ??
    gapSlip(terms) ??
    closingSlip(sentence, terms, earlier)
  );
}

const LONGEST_ASIDE = 50;

/** An English sentence without an aside such as ", a rise of 25%", whose figure follows from its others. Null if it has none. */
export function withoutOwnSums(sentence: string): string | null {
  const derived = /\d/.test(sentence) ? derivedFigures(sentence, 'en') : [];
  function onlyGivesSum(clause: string): boolean {
    const term = clause.length < LONGEST_ASIDE ? only(termsOf(clause, 'en')) : undefined;
    return (
      term !== undefined &&
      derived.includes(term.text) &&
      !OTHER_CLAUSE.test(clause) &&
      (isChange(term) || term.lead === ', or ')
    );
  }
  const rest = sentence.replace(/(?<=.), (?:[^,.]|[,.]\d)+/g, (clause) =>
    derived.length > 0 && onlyGivesSum(clause) ? '' : clause,
  );
  return rest === sentence ? null : rest;
}
