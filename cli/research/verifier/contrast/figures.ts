import type { Chance } from '../chance';
import { capital, type Kind, reworded, sentenceOf, sibling, stated } from './pair';
import { list, SERIES } from './vocabulary';

const YEAR = /\b(?:1[5-9]|20)\d\d\b(?![-–s])/;
const COUNT = /(?<=^|[ $£€])(?!(?:1[5-9]|20)\d\d\b)\d{1,3}(?:,\d{3})*(?=%| [a-z])/;
const APPROXIMATE =
  /\b(?:than|over|least|about|around|nearly|almost|up to|some|under|approximately|roughly|between|before|after|since|by|until|first|top)\b/;

const written = (value: number): string => value.toLocaleString('en');
const amountOf = (figure: string): number => Number(figure.replaceAll(',', ''));

function rounded(value: number, chance: Chance): string {
  const unit = 10 ** Math.max(1, String(value).length - 2);
  const [below, near] = [Math.floor(value / unit) * unit, Math.round(value / unit) * unit];
  if (value < 25 || below === value) return written(value);
  if (chance.odds(0.4) || Math.abs(near - value) > value * 0.05)
    return `${chance.word('(more than|over)')} ${written(below)}`;
  return `${chance.word(near > value ? '(nearly|almost|about)' : '(about|around|roughly)')} ${written(near)}`;
}

const date: Kind = ({ chance, facts }) => {
  const series = chance.odds(0.5) ? undefined : chance.pick(SERIES);
  const pattern = series ? new RegExp(`(?<= )(?:${series.join('|')})(?=[ ,]|$)`) : YEAR;
  const from = chance.pick(facts.filter(({ rest }) => pattern.test(rest) && !APPROXIMATE.test(rest)));
  const claim = reworded(from, chance);
  const wrong = claim.replace(pattern, (own) =>
    series
      ? chance.pick(series.filter((word) => word !== own))
      : String(Number(own) + chance.pick([-11, -6, -3, -2, -1, 1, 2, 4, 10])),
  );
  const vaguer = claim
    .replace(/\bon ([A-Z][a-z]+) \d+, (\d{4})/, 'in $1 $2')
    .replace(/\bin (\d{3})\d\b(?![-–])/, chance.odds(0.4) ? 'in the $10s' : '$&');
  const source = sentenceOf(from).includes(from.subject) ? sentenceOf(from) : stated(from);
  return { from, label: 'contradicted', wrong: [source, wrong], sound: [source, vaguer] };
};

const figure: Kind = ({ chance, facts }) => {
  const from = chance.pick(
    facts.filter(
      ({ rest }) => COUNT.test(rest) && !APPROXIMATE.test(rest) && !/[A-Z]\S* \d|age|the \d/.test(rest),
    ),
  );
  // A new figure for each pair, so that few sentences give many.
  const old = amountOf(COUNT.exec(from.rest)?.[0] ?? '');
  const value =
    old < 2
      ? 0
      : chance.between(Math.max(2, Math.ceil(old * 0.6)), old < 100 ? Math.min(99, old * 2) : old * 2);
  if (!value) return undefined;
  const other = Math.round(value * chance.pick([0.3, 0.5, 0.7, 1.4, 2, 3, 10]));
  if (other < 2 || other === value) return undefined;
  const say = (text: string): string =>
    reworded({ ...from, rest: from.rest.replace(COUNT, text) }, chance).replace(/([$£€])([a-z ]+ )/, '$2$1');
  const source = stated({ ...from, rest: from.rest.replace(COUNT, written(value)) });
  const wrong = other > value && chance.odds(0.5) ? rounded(other, chance) : written(other);
  return { label: 'contradicted', wrong: [source, say(wrong)], sound: [source, say(rounded(value, chance))] };
};

/** An owner, and things that it counts. */
const COUNTED = [
  ['the (company|firm|chain|retailer)', 'employees,stores,suppliers,customers,delivery vans'],
  ['the (university|college|academy)', 'students,teachers,courses,researchers,computers'],
  ['the (hospital|clinic|health service)', 'beds,nurses,doctors,patients,volunteers'],
  ['the (city|town|district|county)', 'residents,schools,police officers,buses,households'],
  ['the (museum|library|archive)', 'paintings,manuscripts,members,maps,photographs'],
  ['the (airline|railway|port)', 'routes,engineers,staff,shareholders,daily passengers'],
  ['the (club|charity|union|party)', 'members,branches,donors,volunteers,paid staff'],
];

function counts(chance: Chance) {
  const [owner = '', things = ''] = chance.pick(COUNTED);
  const [x = '', y = ''] = chance.shuffle(list(things));
  const n = chance.between(12, 90) * chance.pick([1, 7, 10, 53, 100]);
  const m = Math.round(n * chance.pick([0.2, 0.45, 0.6, 1.5, 2.3]));
  return {
    it: chance.word(owner),
    x,
    y,
    n: written(n),
    m: written(m),
    year: String(chance.between(1950, 2016)),
  };
}

const borrowedFigure: Kind = (material) => {
  const { chance, facts } = material;
  if (chance.odds(0.5)) {
    const from = chance.pick(facts.filter(({ rest }) => YEAR.test(rest) && !APPROXIMATE.test(rest)));
    const other = sibling(from, material);
    const year = other && YEAR.exec(other.rest)?.[0];
    if (!other || !year || from.rest.includes(year)) return undefined;
    const [source, claim] = [
      chance.shuffle([from, other]).map(stated).map(capital).join('. '),
      reworded(from, chance),
    ];
    return { label: 'contradicted', wrong: [source, claim.replace(YEAR, year)], sound: [source, claim] };
  }
  const slots = counts(chance);
  const source = chance.word(
    '({it} has {n} {x} and {m} {y}|with {m} {y} and {n} {x}, {it} is growing|{it} counts {m} {y}. It also has {n} {x}|{it} has {n} {x}, while its (nearest rival|neighbour) has {m}|{it} has {n} {x}, out of {m} in its original plan)',
    slots,
  );
  const pattern = chance.pick([
    '{it} has {k} {x}',
    'there are {k} {x} at {it}',
    'the number of {x} at {it} is {k}',
  ]);
  const claim = (k: string): string => chance.word(pattern, { ...slots, k });
  return { label: 'contradicted', wrong: [source, claim(slots.m)], sound: [source, claim(slots.n)] };
};

const pastFigure: Kind = ({ chance }) => {
  const slots = counts(chance);
  const then =
    '(in {year}, {it} had {n} {x}|{it} had {n} {x} (in|as of|back in) {year}|at its peak, {it} had {n} {x}|{it} (once had|used to have|originally had) {n} {x}|a count in {year} found {n} {x} at {it})';
  const now =
    '({it} (now|currently|still) has {k} {x}|today, {it} has {k} {x}|{it} has {k} {x}(| at present| these days))';
  const say = (pattern: string, k = slots.n): string => chance.word(pattern, { ...slots, k });
  const [past, claim] = [say(then), say(now)];
  if (chance.odds(0.5))
    return {
      label: 'neutral',
      wrong: [past, claim],
      sound: chance.odds(0.5)
        ? [past, say('{it} (once|at one time|previously) had {n} {x}')]
        : [say(now), say(now.replace('|still', ''))],
    };
  const source = `${past}. ${say('(Today it has {m}|The figure is now {m}|That number has since changed to {m})')}`;
  return {
    label: 'contradicted',
    wrong: [source, claim],
    sound: [source, say(now.replace('|still', ''), slots.m)],
  };
};

/** Kinds that turn on a figure or a date, each with its number of pairs. */
export const FIGURES: Record<string, [Kind, number]> = {
  date: [date, 100],
  figure: [figure, 80],
  'borrowed figure': [borrowedFigure, 80],
  'past figure': [pastFigure, 70],
};
