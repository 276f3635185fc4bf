import { Chance } from '../chance';
import { overlap } from '../pages';
import { type Label, type Row, textOf } from '../row';
import type { Corpus } from './corpus';
import { FIGURES } from './figures';
import { IDENTITY } from './identity';
import { capital, type Example, type Pair } from './pair';
import { REACH } from './reach';
import { SURENESS } from './sureness';

const TRIES_FOR_A_PAIR = 60;
const NEIGHBOUR_SHARE = 0.3;
const CHATTER_SHARE = 0.14;
const CHATTER = [
  '(Fun fact|BREAKING|Did you know|Reminder|TIL|PSA|Just in|FYI|True story|Wow): {c}',
  '(OMG|Wait, what?|Unbelievable!|So apparently I missed this.|Guys.|Okay, listen.|Get this:) {c}',
  '{c} (Let that sink in.|Share this!|Who knew?|Wild.|Look it up!|Thoughts?|lol|Mind blown 🤯|🔥🔥)',
  '{c} (#facts|#news #truth|#TIL|#history #didyouknow|#wow #mustread|#breaking)',
  '(🚨|👉|RT @dailyfacts:|Thread 🧵) {c} (Please RT|#viral|Crazy, right?)',
  '{loud}',
  '(WOW!|FACT:) {loud}',
];

function sentence(text: string): string {
  const agreed = text.replace(/\ba(?= [aeio])/g, 'an').replace(/\ban(?= [bcdfgj-np-tvwyz])/g, 'a');
  return capital(/[.?!]["”]?$/.test(agreed) ? agreed : `${agreed}.`);
}

/** Both rows of a pair get the same title, neighbours and chatter, so that none of these tells the label. */
function rowsOf(set: string, { sound, wrong, label, from }: Pair, chance: Chance): Row[] {
  const neighbour = (step: number): string[] => {
    const text = from?.page.sentences[from.at + step] ?? '';
    const restates = from && overlap(`${from.verb} ${from.rest}`, text) > 0.3;
    return /^[A-Z].{20,180}\.$/.test(text) && !restates && chance.odds(NEIGHBOUR_SHARE) ? [text] : [];
  };
  const [before, after] = [neighbour(-1), neighbour(1)];
  const chatter = chance.odds(CHATTER_SHARE)
    ? chance.word(chance.pick(CHATTER), { c: '{c}', loud: '{loud}' })
    : '{c}';
  const row = ([source, claim]: Example, label: Label): Row => ({
    set,
    text: textOf({ title: from?.page.title ?? '', sentences: [...before, sentence(source), ...after] }),
    claim: chance.word(chatter, { c: sentence(claim), loud: sentence(claim).toUpperCase() }),
    label,
  });
  return [row(sound, 'supported'), row(wrong, label)];
}

/** Generated pairs of one sound claim and one wrong one. No row is given twice. */
export function contrastRows(corpus: Corpus, seed: number): Row[] {
  return Object.entries({ ...SURENESS, ...REACH, ...FIGURES, ...IDENTITY }).flatMap(
    ([set, [kind, count]]) => {
      const chance = new Chance(seed, set);
      const pairs = new Map<string, Pair>();
      for (let tries = 0; pairs.size < count && tries < count * TRIES_FOR_A_PAIR; tries++) {
        const pair = kind({ ...corpus, chance });
        if (pair && pair.sound.join() !== pair.wrong.join()) pairs.set(pair.wrong.join(), pair);
      }
      return [...pairs.values()].flatMap((pair) => rowsOf(set, pair, chance));
    },
  );
}
