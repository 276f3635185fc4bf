import { overlap } from '../pages';
import type { Fact } from './corpus';
import { capital, type Kind, reworded, sentenceOf, sibling, stated, surname, twoPeople } from './pair';
import { list, OPPOSITES, RIVALS } from './vocabulary';

/** The real sentence, or its main clause if it is long. */
const sourceOf = (fact: Fact): string => (sentenceOf(fact).length < 220 ? sentenceOf(fact) : stated(fact));

function replaced(groups: string[][], label: 'unsupported' | 'contradicted'): Kind {
  return ({ chance, facts }) => {
    const from = chance.pick(facts);
    const words = stated(from).split(' ');
    const word = chance.shuffle(words).find((word) => groups.some((group) => group.includes(word)));
    const rivals = groups.find((group) => word && group.includes(word)) ?? [];
    const other = chance.shuffle(rivals).find((rival) => !sentenceOf(from).includes(rival));
    if (!word || !other) return undefined;
    const swap = (text: string): string => text.replace(new RegExp(`(?<=^| )${word}(?= |$)`), other);
    const wrong = { ...from, subject: swap(from.subject), verb: swap(from.verb), rest: swap(from.rest) };
    const source = sourceOf(from);
    return { from, label, wrong: [source, reworded(wrong, chance)], sound: [source, reworded(from, chance)] };
  };
}

const negation: Kind = ({ chance, facts }) => {
  const from = chance.pick(facts.filter(({ forms, verb }) => forms || /^(?:is|was|are|were)$/.test(verb)));
  const not = (): Fact => ({
    ...from,
    verb: from.forms
      ? chance.word('(did not {base}|never {past}|failed to {base})', { ...from.forms, past: from.verb })
      : `${from.verb} not`,
  });
  const denied = { ...from, verb: from.forms ? `did not ${from.forms.base}` : `${from.verb} not` };
  const [source, same, opposite] = chance.odds(0.5) ? [from, from, denied] : [not(), denied, from];
  return {
    label: 'contradicted',
    wrong: [stated(source), reworded(opposite, chance)],
    sound: [stated(source), reworded(same, chance)],
  };
};

const ACTS = list(`sued,defeated,hired,criticised,replaced,interviewed,rescued,attacked,trained,praised,fired,
  succeeded,nominated,accused,paid,coached,blamed,appointed,influenced,invited,overtook|overtaken,beat|beaten`);

const roles: Kind = (material) => {
  const { chance, facts, people } = material;
  if (chance.odds(0.35)) {
    const from = chance.pick(facts.filter(({ isPerson }) => isPerson));
    const object = people.find((name) => from.rest.includes(name));
    if (!object || /\b(?:with|and|married|met|alongside|against|joined)\b/.test(stated(from)))
      return undefined;
    const wrong = stated({ ...from, subject: object, rest: from.rest.replace(object, from.subject) });
    return {
      from,
      label: 'unsupported',
      wrong: [sourceOf(from), wrong],
      sound: [sourceOf(from), reworded(from, chance)],
    };
  }
  const [first, second] = twoPeople(material);
  const [past = '', done = past] = chance.pick(ACTS).split('|');
  const when = chance.word(`(| in ${chance.between(1960, 2023)}| last year| on Friday| in March)`);
  const say = (pattern: string, a: string, b: string): string =>
    chance.word(pattern, { a, b, past, done, when });
  const source = say(
    '({a} {past} {b}{when}|{b} was {done} by {a}{when}|{b}, whom {a} {past}{when}, declined to comment|{a}, who {past} {b}{when}, was also there)',
    first,
    second,
  );
  const pattern = chance.pick(['{a} {past} {b}{when}', '{b} was {done} by {a}']);
  const [a, b] = chance.odds(0.4) ? [surname(first), surname(second)] : [first, second];
  return { label: 'unsupported', wrong: [source, say(pattern, b, a)], sound: [source, say(pattern, a, b)] };
};

/** The claim is about a person whom the source does not name, and its year may differ too. */
const somebodyElse: Kind = ({ chance, facts, people }) => {
  const from = chance.pick(facts.filter(({ isPerson }) => isPerson));
  const subject = chance.pick(people);
  if (from.page.sentences.some((text) => text.includes(surname(subject)))) return undefined;
  const rest = from.rest.replace(/\b(?:19|20)\d\d\b/, (year) =>
    String(Number(year) - chance.pick([0, 3, 8])),
  );
  const wrong = reworded({ ...from, subject, rest }, chance);
  return {
    from,
    label: 'neutral',
    wrong: [sourceOf(from), wrong],
    sound: [sourceOf(from), reworded(from, chance)],
  };
};

/** The source is on the claim's subject, or is worded like it, and says nothing about it. */
const related: Kind = (material) => {
  const { chance, facts } = material;
  const fact = chance.pick(facts);
  const claim = reworded(fact, chance);
  const alike = facts
    .filter((other) => other.page.title !== fact.page.title && other.verb === fact.verb)
    .filter(
      (other) => overlap(fact.subject, sentenceOf(other)) === 0 && overlap(fact.rest, other.rest) > 0.15,
    );
  const other = alike.length > 0 && chance.odds(0.6) ? chance.pick(alike) : sibling(fact, material);
  if (!other) return undefined;
  const [far, near] = [other, fact].map((one) => `${capital(stated(one))}.`);
  return {
    label: 'neutral',
    wrong: [far ?? '', claim],
    sound: [chance.shuffle([far, near]).join(' '), claim],
  };
};

const QUOTED = [
  '"{q}," (said {a}|{a} said|{a} told reporters|{a} wrote). {b} (declined to comment|was also present|did not respond|disagreed)',
  '{a} (spoke after|appeared with|was asked about|replied to|sat beside) {b}. "{q}," {last} (said|added)',
  '{b} (opened the meeting|spoke first|asked the question). {a} (answered|said|replied): "{q}."',
  '"{r}," {b} said. "{q}," (said {a}|{a} replied|added {a})',
  '{a} (said|told the audience): "{q}." {b} (said|responded): "{r}."',
  '(speaking about|in a letter to|in an interview with) {b}, {a} said: "{q}."',
];

const speaker: Kind = (material) => {
  const { chance, quotations } = material;
  const [a, b] = twoPeople(material);
  const [q = '', r = ''] = chance.shuffle(quotations);
  const source = chance.word(chance.pick(QUOTED), { a, b, q, r, last: surname(a) });
  const pattern = chance.pick([
    '{who} said: "{q}."',
    '"{q}," {who} said',
    '"{q}," according to {who}',
    'in the words of {who}, "{q}."',
  ]);
  const short = chance.odds(0.4);
  const claim = (who: string): string => chance.word(pattern, { q, who: short ? surname(who) : who });
  return { label: 'unsupported', wrong: [source, claim(b)], sound: [source, claim(a)] };
};

const actor: Kind = (material) => {
  const { chance, facts } = material;
  const personal = facts.filter(
    ({ isPerson, rest, verb }) =>
      isPerson && !/^(?:is|has|had)$/.test(verb) && !/\b(?:his|her|him|he|she)\b/.test(rest),
  );
  const [one, other] = [chance.pick(personal), chance.pick(personal)];
  if (overlap(one.rest, other.rest) > 0.2) return undefined;
  const [a, b] = twoPeople(material);
  const source = chance.word(
    '({a} {x}. {b} {y}|{b} {y}, (while|and) {a} {x}|{a}, a (friend|colleague|rival) of {b}, {x}|{b} (thanked|wrote to|later met) {a}, who {x})',
    { a, b, x: `${one.verb} ${one.rest}`, y: `${other.verb} ${other.rest}` },
  );
  const claim = (subject: string): string => reworded({ ...one, subject }, chance);
  return { label: 'unsupported', wrong: [source, claim(b)], sound: [source, claim(a)] };
};

/** Kinds that change who or what the claim is about, each with its number of pairs. */
export const IDENTITY: Record<string, [Kind, number]> = {
  noun: [replaced(RIVALS, 'unsupported'), 130],
  opposite: [replaced(OPPOSITES, 'contradicted'), 40],
  negation: [negation, 40],
  roles: [roles, 80],
  'somebody else': [somebodyElse, 100],
  related: [related, 130],
  speaker: [speaker, 80],
  actor: [actor, 80],
};
