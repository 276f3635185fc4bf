import { overlap } from '../pages';
import { capital, type Kind, reworded, sentenceOf, sibling, stated } from './pair';
import { list } from './vocabulary';

const HABITS =
  list(`coffee drinking,poor sleep,air pollution,daily exercise,screen time,loneliness,night work,
  a high-salt diet,vaping,red meat,social media use,low vitamin D,traffic noise,meditation,pet ownership,
  skipping breakfast,long commuting,antibiotic use,remote work,childhood poverty,green tea,gum disease`);
const OUTCOMES = list(`heart disease,depression,dementia,weight gain,asthma,anxiety,memory loss,longer life,
  lower blood pressure,better grades,higher earnings,migraine,insomnia,diabetes,hearing loss,faster recovery`);
const STUDY =
  '(||a study found that |researchers found that |a large trial showed that |new data show that )';
const CORRELATED = [
  '{x} (is|was|has been) (linked to|associated with|correlated with|tied to|connected with) {y}',
  '(there is|scientists saw|the survey shows) (a link|an association|a correlation|a relationship) between {x} and {y}',
  '{x} (often goes together with|tends to coincide with|is a predictor of|often accompanies) {y}',
  '(where|in groups where) {x} (is|was) (common|widespread), so is {y}',
];
const CAUSED = '{x} (causes|leads to|results in|brings about|is a cause of|produces|is responsible for) {y}';

const correlation: Kind = ({ chance }) => {
  const slots = { x: chance.pick(HABITS), y: chance.pick(OUTCOMES) };
  const pattern = chance.pick(CORRELATED);
  const [study, claim] = [chance.word(STUDY), chance.word(CAUSED, slots)];
  const source = (pattern.includes('scientists') ? '' : study) + chance.word(pattern, slots);
  return {
    label: 'neutral',
    wrong: [source, claim],
    sound: chance.odds(0.5)
      ? [source, chance.word('{x} (is linked to|is associated with|goes along with) {y}', slots)]
      : [study + chance.word(CAUSED, slots), claim],
  };
};

const SEQUENCE =
  '({a} after {b}|{b}. (Later|Meanwhile|Separately|Around the same time), {a}|{b}, and {a}|{a}, while {b}|{b}. {A})';
const CAUSE =
  '({a} because {b}|because {b}, {a}|{b}, (so|and as a result|which is why|and for that reason) {a}|{b}. (As a result|Because of this|Consequently), {a})';

const cause: Kind = (material) => {
  const { chance, facts } = material;
  const from = chance.pick(facts.filter(({ forms }) => forms));
  const other = sibling(from, material);
  if (!other || `${stated(from)}${stated(other)}`.length > 190) return undefined;
  const slots = { a: stated(from), A: capital(stated(from)), b: stated(other) };
  const source = chance.word(SEQUENCE, slots);
  const claim = chance.word('({a} because {b}|{b}, (so|which is why) {a})', slots);
  const sound = chance.odds(0.4) ? source : chance.word(CAUSE, slots);
  return {
    label: 'neutral',
    wrong: [source, claim],
    sound: [sound, sound === source ? chance.word('({a}, and {b}|{b}, and {a})', slots) : claim],
  };
};

const quantity: Kind = ({ chance, facts }) => {
  const plural =
    /^(?:the )?((?:[a-z]+ ){0,2}(?:[a-z]+[^su]s|people|children|women|men))(?: (?:of|in|from) .*)?$/;
  const from = chance.pick(
    facts.filter(
      ({ subject }) =>
        plural.test(subject) && !/^an? |two|three|four|five|series|news|\bmore\b/.test(subject),
    ),
  );
  const say = (words: string): string =>
    stated({ ...from, subject: chance.word(words) + from.subject.replace(/^the /, '') });
  const [all, some] = ['(all |all the |all of the )', '(some |some of the |a number of )'];
  const source = say(
    '(some |many |several |a few |most |a minority of |about half of the |a third of the |certain )',
  );
  const claim = say(all);
  return {
    label: 'unsupported',
    wrong: [source, claim],
    sound: chance.odds(0.5)
      ? [source, say(some)]
      : [say('(all |without exception, the |all of the )'), claim],
  };
};

/** A limit that a writer set, the claim without it, and another way to keep it. */
const REAL_LIMITS: [RegExp, string, string][] = [
  [/\b(?:[Ss]ome|[Mm]any|[Mm]ost)(?= of (?:the|his|her|its|their) )/, 'all', '(some|at least some)'],
  [/^(?:Some|Many|Several|Most)(?= [a-z]+s )/, 'all', '(some|a number of)'],
  [/(?<= )(?:often|sometimes|usually|occasionally|frequently)(?= [a-z])/, 'always', '(sometimes|at times)'],
  [/(?<= )(?:partly|mostly|largely|partially|mainly)(?= [a-z])/, '(entirely|wholly)', 'at least partly'],
];

const realLimit: Kind = ({ chance, pages }) => {
  const [limit, widened, kept] = chance.pick(REAL_LIMITS);
  const suits = (text: string): boolean =>
    limit.test(text) &&
    /^[A-Z][^"“”]{30,170}\.$/.test(text) &&
    !/\b(?:not|never|[Ii]f|of the (?:most|best|\w+est)|as many|most often|more \w+ly|more often|so often)\b/.test(
      text,
    );
  const source = chance.pick(pages.flatMap(({ sentences }) => sentences.filter(suits)));
  const claim = (words: string): string => source.replace(limit, chance.word(words));
  return { label: 'unsupported', wrong: [source, claim(widened)], sound: [source, claim(kept)] };
};

/** An addition to a claim, and a sentence that bears it out. */
const ADDITIONS = [
  [
    'despite (fierce|strong) (opposition|objections)',
    '(This was|It came) in the face of (fierce|strong) opposition',
  ],
  ['(for the first time|for the first time ever)', '(That had never happened before|It was the first time)'],
  [
    ', (which angered|to the anger of) (local residents|residents)',
    '(Local residents were angry about it|That infuriated residents)',
  ],
  [
    ', (which drew|drawing|prompting) (wide|widespread) (criticism|complaints)',
    'This was widely criticised, and many complained',
  ],
  ['(with the help of|with support from) {who}', '{who} (helped with this|gave support for it)'],
  ['(at the request of|at the urging of) {who}', '{who} had (asked for this|requested and urged it)'],
  ['(because of|owing to|due to) {why}', '(The reason was|This was caused by|That was a result of) {why}'],
  ['(after|following) {why}', '(This came after|That followed) {why}'],
  [', (setting|and set) a (new |)record', '(That was|This set) a record'],
  ['(in secret|secretly)', '(This was done in secret|It was all kept secret)'],
  [', (surprising|which surprised) {who}', '(This came as a surprise to|That surprised) {who}'],
];
const REASONS =
  list(`a funding dispute,a long illness,bad weather,a court ruling,public pressure,a labour shortage,
  a clerical error,a family quarrel,rising costs,months of talks,a safety review,a change of leadership`);

const addition: Kind = (material) => {
  const { chance, facts, people } = material;
  const from = chance.pick(facts);
  const [base, other] = [reworded(from, chance), sibling(from, material)];
  if (!from.forms || chance.odds(0.3)) {
    if (!other || overlap(other.rest, sentenceOf(from)) > 0.3) return undefined;
    const second =
      other.subject === from.subject
        ? ` and ${other.verb} ${other.rest}`
        : `, and ${reworded(other, chance)}`;
    const [first, claim] = [capital(stated(from)), base + second];
    const third = sibling(other, material);
    const filler = third && third !== from ? `. ${capital(stated(third))}` : '';
    return {
      label: 'neutral',
      wrong: [first + filler, claim],
      sound: [`${first}. ${capital(stated(other))}`, claim],
    };
  }
  const [added = '', proof = ''] = chance.pick(ADDITIONS);
  const slots = { who: chance.pick(people), why: chance.pick(REASONS) };
  const claim = `${base} ${chance.word(added, slots)}`.replace(' ,', ',');
  const unrelated = chance.word(
    chance.pick(ADDITIONS.filter(([text]) => !/\{/.test(text ?? '') && text !== added))[1] ?? '',
  );
  const source = (next: string): string => `${stated(from)}. ${next}`;
  return {
    label: 'neutral',
    wrong: [chance.odds(0.5) ? source(unrelated) : stated(from), claim],
    sound: [source(chance.word(proof, slots)), claim],
  };
};

/** Kinds in which the claim says more than its source, each with its number of pairs. */
export const REACH: Record<string, [Kind, number]> = {
  correlation: [correlation, 70],
  cause: [cause, 60],
  quantity: [quantity, 50],
  'real limit': [realLimit, 60],
  addition: [addition, 130],
};
