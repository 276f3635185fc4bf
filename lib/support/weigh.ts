import { type Policy, RELEVANCE } from './policy';
import type { Fault, Observation, Stance, Support } from './schema';

export interface Weighed extends Support {
  /** The passages that take each side. */
  sides: Record<Stance, number[]>;
  /** Why each of the other cited passages does not. */
  rejected: Map<number, Fault>;
}

const isAlone = ({ numbers }: Observation): boolean => numbers.length === 1;

/** Where the text says otherwise than the claim, or less. The gravest come first. */
function differences({ names = [], misquotes = [], mismatches, hedge }: Observation): Fault[] {
  const figures = mismatches.toSorted((a, b) => Number(!a.source) - Number(!b.source));
  return [
    ...names,
    ...misquotes.map((misquote): Fault => ({ code: 'misquote', ...misquote })),
    ...figures.map((mismatch): Fault => ({ code: 'figure', ...mismatch })),
    ...(hedge ? [{ code: 'hedged' as const, hedge }] : []),
  ];
}

/** All that keeps a text from taking a side. */
export function faultsOf(found: Observation, stance: Stance, { by, least, barredBy }: Policy): Fault[] {
  const { chances, cautions, relevance = RELEVANCE.toContradict } = found;
  const isUnrelated = by === 'verifier' && stance === 'contradicts' && relevance < RELEVANCE.toContradict;
  const isUnsure = chances ? chances[stance] < least[stance] : by === 'verifier';
  return [
    // A model takes a misspelt name for somebody else.
    ...differences(found).filter(({ code }) => stance === 'supports' || code === 'misspelt'),
    ...cautions.filter((code) => barredBy[stance].includes(code)).map((code) => ({ code })),
    ...(isUnsure || isUnrelated ? [{ code: 'not-entailed' as const }] : []),
  ];
}

const chanceOf = ({ chances }: Observation, stance: Stance = 'supports'): number => chances?.[stance] ?? 0;
const isWrongName = ({ code }: Fault): boolean => code === 'misspelt' || code === 'misattributed';

/** What a claim that is neither backed nor contradicted comes to. `nearest` is the text that came closest. */
function unsettled(
  nearest: Observation,
  bears: boolean,
  leans: boolean,
  policy: Policy,
  weakPart?: string,
): Support {
  const faults = faultsOf(nearest, 'supports', policy);
  if (!bears && !leans && !faults.some(isWrongName))
    return { level: 'not-found', numbers: nearest.numbers, faults: [] };
  const part = faults.find((fault) => fault.code === 'figure')?.claim ?? weakPart ?? nearest.overlap?.lacking;
  // A figure is named only where the text would otherwise have taken a side.
  const isNamed = (fault: Fault): boolean =>
    fault.code === 'figure'
      ? !nearest.cautions.includes('other-subject') &&
        (leans || (fault.source !== null && chanceOf(nearest, 'contradicts') >= policy.least.together))
      : fault.code !== 'not-entailed';
  return { level: 'partly', numbers: nearest.numbers, ...(part && { part }), faults: faults.filter(isNamed) };
}

function contradicted(found: Observation, numbers = found.numbers): Support {
  const faults = differences(found).filter((fault) => 'source' in fault && fault.source);
  return { level: 'contradicted', numbers, ...(found.part && { part: found.part }), faults };
}

/** The reading of all passages decides, and the shortest that agrees with it is the quote. */
function weighReadings(observations: Observation[], policy: Policy): Weighed {
  const shortestFirst = observations.toSorted((a, b) => a.numbers.length - b.numbers.length);
  const [whole, parts] = [
    shortestFirst.filter(({ part }) => !part),
    shortestFirst.filter(({ part }) => part),
  ];
  const taking = (stance: Stance, among: Observation[]): Observation[] =>
    among.filter((found) => faultsOf(found, stance, policy).length === 0);
  const [backers, deniers, all] = [taking('supports', whole), taking('contradicts', whole), whole.at(-1)];
  const result = (support: Support, supports: number[] = [], contradicts: number[] = []): Weighed => ({
    ...support,
    sides: { supports, contradicts },
    rejected: new Map(),
  });
  if (!all) return result({ level: 'not-found', numbers: [], faults: [] });

  const [backer, denier] = [backers[0], deniers[0]];
  const opponent = deniers.find(
    ({ source }) => source !== undefined && backer?.source !== undefined && source !== backer.source,
  );
  if (backer && opponent)
    return result(
      { level: 'partly', numbers: [...backer.numbers, ...opponent.numbers], faults: [] },
      backer.numbers,
      opponent.numbers,
    );
  if (backer && backers.includes(all))
    return result({ level: 'backed', numbers: backer.numbers, faults: [] }, backer.numbers);

  // Support that is too weak for a verdict is still reason to give no other.
  const leans = whole.some((found) => chanceOf(found) >= policy.least.together);
  if (denier && deniers.includes(all) && !leans) {
    const [found = denier] = taking('contradicts', parts);
    return result(contradicted(found), [], found.numbers);
  }
  const bears =
    (all.relevance ?? 0) >= RELEVANCE.toBear && (all.overlap?.share ?? 0) >= RELEVANCE.shareToBear;
  return result(
    unsettled(
      all,
      bears,
      leans,
      policy,
      parts.find((found) => chanceOf(found) < policy.least.together)?.part,
    ),
  );
}

/** Each citation stands or falls by itself, but those in support may share the claim between them. */
function weighCitations(observations: Observation[], policy: Policy): Weighed {
  const holds = (found: Observation): boolean =>
    found.cited === 'supports' && faultsOf(found, 'supports', policy).length === 0;
  const alone = observations.filter(isAlone);
  const joint = observations.find((found) => !isAlone(found) && holds(found));
  // A passage may leave a figure to the others. Where none is enough alone, they count as one.
  const isCarried = (found: Observation, fault: Fault): boolean =>
    Boolean(joint?.numbers.includes(found.numbers[0] ?? 0)) &&
    (alone.some(holds)
      ? fault.code === 'figure' && !fault.source
      : chanceOf(found, 'contradicts') < policy.least.contradicts);
  const weighed: Pick<Weighed, 'sides' | 'rejected'> = {
    sides: { supports: [], contradicts: [] },
    rejected: new Map(),
  };
  const { sides, rejected } = weighed;
  for (const found of alone) {
    const {
      cited,
      numbers: [number = 0],
    } = found;
    const fault = cited && faultsOf(found, cited, policy).find((one) => !isCarried(found, one));
    if (fault) rejected.set(number, fault);
    else if (cited) sides[cited].push(number);
  }

  const denier = alone.find(({ numbers }) => numbers[0] === sides.contradicts[0]);
  if (denier) return { ...weighed, ...contradicted(denier, sides.contradicts) };
  if (sides.supports.length > 0) return { ...weighed, level: 'backed', numbers: sides.supports, faults: [] };
  const [first] = observations;
  const leaning = observations.findLast(({ cited }) => cited === 'supports');
  if (!first) return { ...weighed, level: 'not-found', numbers: [], faults: [] };
  const support = unsettled(leaning ?? first, false, Boolean(leaning), policy);
  if (first.cited || support.level === 'partly') return { ...weighed, ...support };
  // A figure that the best passage gives otherwise, and no other bears out, counts against a model that cited nothing.
  const isInNone = (fault: Fault): boolean =>
    fault.code === 'figure' &&
    fault.source !== null &&
    observations.every(({ mismatches }) => mismatches.some(({ claim }) => claim === fault.claim));
  return { ...weighed, ...support, faults: differences(first).filter(isInNone) };
}

/** The only place that decides whether passages support a claim. A model gives support, and code only takes it away. */
export function weigh(observations: Observation[], policy: Policy): Weighed {
  return (policy.by === 'verifier' ? weighReadings : weighCitations)(observations, policy);
}
