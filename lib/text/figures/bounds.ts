import type { Bound } from './figure';
import { phrases } from './tokens';

export const readBound = phrases<Bound>(() => [
  [
    "more than|over|just over|well over|above|greater than|higher than|longer than|older than|in excess of|exceeding|exceeds|exceeded|>|mehr als|uber|plus de|plus d'|mas de",
    'over',
  ],
  [
    'at least|no less than|no fewer than|not less than|upwards of|≥|mindestens|wenigstens|au moins|al menos',
    'at-least',
  ],
  [
    "less than|fewer than|lower than|younger than|under|below|<|weniger als|unter|moins de|moins d'|menos de",
    'under',
  ],
  ["at most|up to|no more than|not more than|≤|hochstens|bis zu|au plus|jusqu'a", 'at-most'],
  ["nearly|almost|just under|fast|knapp|beinahe|presque|pres de|pres d'|casi", 'nearly'],
  [
    'about|around|roughly|approximately|approx.|some|an estimated|close to|circa|c.|ca.|~|≈|etwa|rund|ungefahr|environ|quelque|unos|cerca de|alrededor de',
    'about',
  ],
]);

export const readTrailingBound = phrases<Bound>(() => [
  ['+|or more|or older|or higher|and over|oder mehr|ou plus', 'at-least'],
  ['or less|or fewer|or younger|and under|oder weniger|ou moins', 'at-most'],
  ['or so', 'about'],
]);

export const readTimeBound = phrases<Bound>(() => [
  ['before|prior to|earlier than|vor|avant|antes de', 'under'],
  ['after|later than|nach|apres|despues de', 'over'],
  ['since|seit|depuis|desde', 'at-least'],
  ['by', 'at-most'],
  ['about|around|circa|c.|ca.|um|vers|hacia', 'about'],
]);

/** The word that opens a range, and whether the range is an estimate. */
export const readRangeStart = phrases<boolean>(() => [
  ['between|zwischen|entre', true],
  ['from|von|vom|de|du', false],
]);

export function joinsRange(key: string, between: boolean): boolean {
  return /^(-|to|through|until|bis|auf|a|au)$/.test(key) || (between && /^(and|und|et|y)$/.test(key));
}
