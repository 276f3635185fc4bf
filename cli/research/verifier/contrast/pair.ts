import type { Chance } from '../chance';
import { overlap } from '../pages';
import type { Label } from '../row';
import type { Corpus, Fact } from './corpus';
import { SYNONYMS } from './vocabulary';

/** A source and a claim. Neither needs its first capital or its last full stop. */
export type Example = [source: string, claim: string];

export interface Pair {
  sound: Example;
  wrong: Example;
  /** The wrong example's label. */
  label: Exclude<Label, 'supported'>;
  /** The fact whose title and neighbouring sentences are read with the source. */
  from?: Fact;
}

export interface Material extends Corpus {
  chance: Chance;
}

/** Makes one pair, or none if what it drew does not suit. */
export type Kind = (material: Material) => Pair | undefined;

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const surname = (name: string): string => name.replace(/.* /, '');
export const stated = ({ subject, verb, rest }: Fact): string => `${subject} ${verb} ${rest}`;
export const sentenceOf = ({ page, at }: Fact): string => page.sentences[at] ?? '';

/** The same fact in slightly other words, so that a claim is seldom a copy of its source. */
export function reworded(fact: Fact, chance: Chance): string {
  const subject =
    fact.isPerson && chance.odds(0.4) ? fact.subject.replace(/^\S+ (?=\S+$)/, '') : fact.subject;
  const clause = `${subject} ${fact.verb} ${fact.rest}`.replace(/(?<= )[a-z]+(?= |$)/g, (word) => {
    const other = SYNONYMS.get(word);
    return other && chance.odds(0.6) ? other : word;
  });
  const [, head, time] =
    /^(.*\S) ((?:in|on) (?:[A-Z][a-z]+ (?:\d+, )?)?\d{4}|on [A-Z][a-z]+day)$/.exec(clause) ?? [];
  return head && chance.odds(0.6) ? `${time}, ${head}` : clause;
}

/** Another fact of the same page, which does not restate this one. */
export function sibling(fact: Fact, { facts, chance }: Material): Fact | undefined {
  return chance
    .shuffle(facts.filter(({ page }) => page === fact.page))
    .find((other) => overlap(fact.rest, sentenceOf(other)) < 0.3 && other.at !== fact.at);
}

/** Two people who share no name. */
export function twoPeople({ people, chance }: Material): [string, string] {
  const first = chance.pick(people);
  return [first, chance.pick(people.filter((name) => !name.split(' ').some((part) => first.includes(part))))];
}
