import { tidyText } from '@/lib/check/claim';
import type { Place } from '@/lib/documents/block';
import { type Cue, markupOfCues } from '@/lib/documents/captions';
import { placeIn } from '@/lib/documents/place';
import { sentencesOf } from '@/lib/text/sentences';
import { LONGEST_SENTENCE, mayState } from '../article/statements';

export interface Said {
  sentences: string[];
  /** Where each sentence begins. */
  places: Place[];
  /** Some words were left out, since they run on with no full stop. */
  runsOn: boolean;
}

/** The sentences that may state something, each where it is first said. */
export function saidIn(cues: Cue[], language: string): Said {
  const places = new Map<string, Place>();
  let runsOn = false;
  for (const turn of markupOfCues(cues).children) {
    const spans = turn.children;
    let [next, end] = [0, 0];
    for (const { text, index } of sentencesOf(turn.textContent, language)) {
      while (end <= index + text.search(/\S/)) end += spans[next++]?.textContent.length ?? Infinity;
      const sentence = tidyText(text);
      runsOn ||= sentence.length > LONGEST_SENTENCE;
      if (mayState(sentence, 'paragraph') && !places.has(sentence))
        places.set(sentence, placeIn(spans[next - 1]?.attributes ?? {}) ?? {});
    }
  }
  return { sentences: [...places.keys()], places: [...places.values()], runsOn };
}
