import type { Annotation } from './annotation';

const editsOf = ({ edits, updatedAt }: Annotation): Record<string, number> =>
  edits ?? { [updatedAt]: updatedAt };

/** With the times that an annotation of 0.2.0 lacks. */
export function dated(
  annotation: Annotation,
): Annotation & Required<Pick<Annotation, 'edits' | 'verdictAt'>> {
  return {
    ...annotation,
    edits: editsOf(annotation),
    verdictAt: annotation.verdictAt ?? annotation.updatedAt,
  };
}

const follows = (later: Annotation, earlier: Annotation): boolean =>
  Object.entries(editsOf(earlier)).every(([editor, at]) => (editsOf(later)[editor] ?? -1) >= at);

/** Each differing note, oldest first. One that another holds word for word is a copy. */
function joinNotes(notes: string[]): string {
  const spaced = (note: string): string => ` ${note.trim().replace(/\s+/g, ' ')} `;
  const distinct = [...new Map(notes.filter((note) => note.trim()).map((note) => [spaced(note), note]))];
  return distinct
    .filter(([words]) => !distinct.some(([other]) => other !== words && other.includes(words)))
    .map(([, note]) => note)
    .join('\n\n');
}

function combine(annotations: Annotation[]): Annotation {
  const all = annotations.map(dated).sort((a, b) => a.updatedAt - b.updatedAt);
  const edits = all.flatMap((one) => Object.entries(one.edits)).sort((a, b) => a[1] - b[1]);
  return {
    ...all.reduce((latest, one) => (one.verdictAt >= latest.verdictAt ? one : latest)),
    note: joinNotes(all.map(({ note }) => note)),
    earlierVerdicts: [...new Set(all.flatMap(({ earlierVerdicts = [] }) => earlierVerdicts))],
    edits: Object.fromEntries(edits),
    updatedAt: Math.max(...all.map(({ updatedAt }) => updatedAt)),
  };
}

/** A thread's annotation and an imported one. What the user has changed or withdrawn since the export stays so. */
export function mergeAnnotations(own: Annotation | null, other: Annotation): Annotation {
  if (own && follows(own, other)) return own;
  return !own || follows(other, own) ? other : combine([own, other]);
}

export interface AnnotatedCheck {
  id: string;
  previousId: string | null;
  annotation: Annotation;
}

/** The one annotation of a thread whose checks each had their own, as in 0.2.0, where a follow-up began with a copy. */
export function annotationOfChain(chain: AnnotatedCheck[]): Annotation {
  if (chain.length === 1) return (chain[0] as AnnotatedCheck).annotation;
  const hadVerdict = new Set(chain.flatMap(({ id, annotation }) => (annotation.verdict ? id : [])));
  const whole = combine(
    chain.map(({ previousId, annotation }) =>
      // A note with no verdict withdraws one only if it began as a copy of it.
      annotation.verdict || hadVerdict.has(previousId ?? '') ? annotation : { verdictAt: 0, ...annotation },
    ),
  );
  const given = chain.flatMap(({ annotation }) => annotation.verdict ?? []);
  return { ...whole, earlierVerdicts: [...new Set(given)].filter((verdict) => verdict !== whole.verdict) };
}
