import type { Chance } from '../chance';
import { covered, overlap, pageOf } from '../pages';
import { type Row, textOf } from '../row';
import type { Sets } from '../sets';
import type { Corpus } from './corpus';
import { surname } from './pair';
import { OPPOSITES, PLACES, RIVALS, SERIES } from './vocabulary';

const PAIRS = 280;
const ENOUGH_OVERLAP = 0.7;

/** Each way to make the claim wrong by changing one thing that its document states. */
function editsOf(claim: string, doc: string, { people }: Corpus, chance: Chance): string[] {
  const whole = (word: string): RegExp => new RegExp(`(?<=^| )${word}(?=[ ,.']|$)`);
  const words = [RIVALS, OPPOSITES, SERIES, PLACES].flatMap((groups) =>
    groups.flatMap((group) => {
      const word = group.find(
        (word) => claim.includes(word) && whole(word).test(claim) && whole(word).test(doc),
      );
      const other = word && chance.shuffle(group).find((rival) => !`${doc} ${claim}`.includes(rival));
      return word && other ? claim.replace(whole(word), other) : [];
    }),
  );
  const named = people.find((name) => claim.includes(name));
  const bystander = people.find((name) => doc.includes(name) && !claim.includes(surname(name)));
  const figure = / \$?(\d{2,4})(?=%| [a-z])/.exec(claim)?.[1];
  const changed = String(Number(figure) + chance.pick([-7, -3, 4, 9]));
  const isExact =
    figure &&
    doc.includes(figure) &&
    !doc.includes(changed) &&
    !/over|than|least|about|around|nearly|up to/.test(claim);
  return [
    ...chance.shuffle(words).slice(0, 2),
    ...(named && bystander ? [claim.replace(named, bystander)] : []),
    ...(isExact ? [claim.replace(figure, changed)] : []),
  ];
}

/** FactCG's supported claims, which reword their documents freely, each beside a copy with one generated error. */
export function editedRows({ factcg }: Sets, corpus: Corpus, chance: Chance): Row[] {
  const rows: Row[] = [];
  for (const { doc, claim } of chance.shuffle(factcg.filter(({ supported }) => supported))) {
    if (rows.length === 2 * PAIRS) break;
    const read = (text: string): string => textOf(covered(text, pageOf(doc)));
    const [wrong] = chance.shuffle(editsOf(claim, doc, corpus, chance));
    if (!wrong || overlap(claim, read(claim)) < ENOUGH_OVERLAP) continue;
    rows.push(
      { set: 'edited summary', text: read(claim), claim, label: 'supported' },
      { set: 'edited summary', text: read(wrong), claim: wrong, label: 'unsupported' },
    );
  }
  return rows;
}
