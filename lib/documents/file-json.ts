import { parseJson } from '@/lib/locale/json';
import { t } from '@/lib/locale/translate';
import { InputError } from './decode';

const MOST_LEVELS = 100;

function isTooDeep(json: string): boolean {
  if (json.split(/[[{]/, MOST_LEVELS + 2).length <= MOST_LEVELS) return false;
  let [depth, inText] = [0, false];
  for (let at = 0; at < json.length && depth <= MOST_LEVELS; at++) {
    const character = json[at];
    if (character === '"') inText = !inText;
    else if (inText) at += Number(character === '\\');
    else if (character === '[' || character === '{') depth += 1;
    else if (character === ']' || character === '}') depth -= 1;
  }
  return depth > MOST_LEVELS;
}

/** Undefined for text that is not JSON. Deep nesting is refused unparsed, since each level takes memory. */
export function parseFileJson(json: string, line?: number): unknown {
  if (isTooDeep(json))
    throw new InputError(
      t('The JSON is nested deeper than the limit of {limit} levels.', { limit: MOST_LEVELS }),
      line,
    );
  return parseJson(json);
}
