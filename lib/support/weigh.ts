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
function differences({ misquotes = [], mismatches, hedge }: Observation): Fault[] {
  const figures = mismatches.toSorted((a, b) => Number(!a.source) - Number(!b.source));
  return [
    ...misquotes.map((misquote): Fault => ({ code: 'misquote', ...misquote })),
    ...figures.map((mismatch): Fault => ({ code: 'figure', ...mismatch })),
    ...(hedge ? [{ code: 'hedged' as const, hedge }] : []),
  ];
}

/** All that keeps a text from taking a side. */
function faultsOf(found: Observation, stance: Stance, { by, least, barredBy }: Policy): Fault[] {
  const { chances, cautions, relevance = RELEVANCE.toContradict } = found;
  const isUnrelated = by === 'verifier' && stance === 'contradicts' && relevance < RELEVANCE.toContradict;
  const isUnsure = chances ? chances[stance] < least[stance] : by === 'verifier';
  return [
    ...(stance === 'supports' ? differences(found) : []),
    ...cautions.filter((code) => barredBy[stance].includes(code)).map((code) => ({ code })),
    ...(isUnsure || isUnrelated ? [{ code: 'not-entailed' as const }] : []),
  ];
}

/** What a claim that is neither backed nor contradicted comes to. */
function unsettled(observations: Observation[], policy: Policy): Support {
  const whole = observations.filter(({ part }) => !part);
  const chance = ({ chances }: Observation, stance: Stance = 'supports'): number => chances?.[stance] ?? 0;
  const leans = (found: Observation): boolean =>
    found.cited === 'supports' || chance(found) >= policy.least.together;
  const bears = ({ relevance = 0, overlap }: Observation): boolean =>
    policy.by === 'verifier' &&
    relevance >= RELEVANCE.toBear &&
    (overlap?.share ?? 0) >= RELEVANCE.shareToBear;
  const [nearest] = whole
    .filter((found) => leans(found) || bears(found))
    .sort((a, b) => Number(leans(b)) - Number(leans(a)) || (b.overlap?.share ?? 0) - (a.overlap?.share ?? 0));
  if (!nearest) {
    // A figure that the best passage gives otherwise, and no other bears out, counts against a model that cited nothing.
    const faults = (
      whole[0] && !whole[0].cited && policy.by === 'citation' ? differences(whole[0]) : []
    ).filter(
      (fault) =>
        fault.code === 'figure' &&
        fault.source &&
        whole.every(({ mismatches }) => mismatches.some(({ claim }) => claim === fault.claim)),
    );
    return { level: 'not-found', numbers: whole[0]?.numbers.slice(0, 1) ?? [], faults };
  }

  const faults = faultsOf(nearest, 'supports', policy);
  const weakPart = observations.find((found) => found.part && chance(found) < policy.least.together)?.part;
  const part = faults.find((fault) => fault.code === 'figure')?.claim ?? weakPart ?? nearest.overlap?.lacking;
  // A fault is named only where the text would otherwise have taken a side.
  const isNamed = (fault: Fault): boolean =>
    fault.code === 'figure'
      ? !nearest.cautions.includes('other-subject') &&
        (leans(nearest) ||
          (fault.source !== null && chance(nearest, 'contradicts') >= policy.least.contradicts))
      : ['misquote', 'hedged', 'retold'].includes(fault.code);
  return { level: 'partly', numbers: nearest.numbers, ...(part && { part }), faults: faults.filter(isNamed) };
}

/** The only place that decides whether passages support a claim. A model gives support, and code only takes it away. */
export function weigh(observations: Observation[], policy: Policy): Weighed {
  const { by, least } = policy;
  const taking = (stance: Stance, among: Observation[]): Observation[] =>
    among.filter(
      (found) =>
        (by === 'verifier' || found.cited === stance) && faultsOf(found, stance, policy).length === 0,
    );
  const [whole, parts] = [observations.filter(({ part }) => !part), observations.filter(({ part }) => part)];
  const [alone, together] = [whole.filter(isAlone), whole.filter((found) => !isAlone(found))];
  const [backers, deniers] = [taking('supports', alone), taking('contradicts', alone)];
  const [joint] = taking('supports', together);

  // A passage that is cited with others may leave a figure to them. Where none is enough alone, they count as one.
  const isCarried = ({ numbers: [number = 0], chances }: Observation, fault: Fault): boolean =>
    Boolean(joint?.numbers.includes(number)) &&
    (backers.length > 0
      ? fault.code === 'figure' && !fault.source
      : (chances?.contradicts ?? 0) < least.contradicts);
  const rejected = new Map<number, Fault>();
  const sides: Weighed['sides'] = { supports: [], contradicts: [] };
  for (const found of alone) {
    const {
      cited,
      numbers: [number = 0],
    } = found;
    const fault = cited && faultsOf(found, cited, policy).find((one) => !isCarried(found, one));
    if (fault) rejected.set(number, fault);
    else if (cited) sides[cited].push(number);
  }
  const result = (support: Support, own: Partial<Weighed['sides']> = {}): Weighed => ({
    ...support,
    sides: by === 'citation' ? sides : { ...sides, ...own },
    rejected,
  });

  const [backer = deniers.length === 0 ? joint : undefined] = backers;
  const opponent = deniers.find(({ source }) => by === 'verifier' && (!source || source !== backer?.source));
  if (backer && opponent) {
    const numbers = [...backer.numbers, ...opponent.numbers];
    return result(
      { level: 'partly', numbers, faults: [] },
      { supports: backer.numbers, contradicts: opponent.numbers },
    );
  }

  const isConfirmed = (stance: Stance): boolean =>
    by === 'citation' || together.every(({ chances }) => (chances?.[stance] ?? 0) >= least.together);
  // Support that is too weak for a verdict is still reason to give no other.
  const leansTrue =
    by === 'verifier' &&
    whole.some(
      ({ chances, cautions }) =>
        (chances?.supports ?? 0) >= least.together &&
        !cautions.some((code) => policy.barredBy.supports.includes(code)),
    );
  const [denier = isConfirmed('contradicts') ? deniers[0] : undefined] = taking(
    'contradicts',
    parts.filter(isAlone),
  );
  if (denier && !leansTrue) {
    const faults = differences(denier).filter(
      (fault) => fault.code === 'misquote' || (fault.code === 'figure' && fault.source),
    );
    const numbers = by === 'citation' ? sides.contradicts : denier.numbers;
    return result(
      { level: 'contradicted', numbers, ...(denier.part && { part: denier.part }), faults },
      { contradicts: numbers },
    );
  }

  if (
    backer &&
    isConfirmed('supports') &&
    parts.every(({ chances }) => (chances?.supports ?? 0) >= least.together)
  ) {
    const numbers = by === 'citation' && sides.supports.length > 0 ? sides.supports : backer.numbers;
    return result({ level: 'backed', numbers, faults: [] }, { supports: numbers });
  }
  return result(unsettled(observations, policy));
}
