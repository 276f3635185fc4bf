import { oneLine } from '@/lib/text/one-line';
import type { Assessment } from './schema';

// A check's context holds the reader's answers, one on each line. An answer goes to the model under one of these
// labels. The model's own question stays out, so that no bracket can come from it.
const LABELS = { speaker: 'Said by: ', place: 'Place: ', date: 'Date: ' };

export type Topic = keyof typeof LABELS;
const TOPICS = Object.keys(LABELS) as Topic[];

export const answersOf = (context: string | null): string[] => [
  ...new Set((context ?? '').split('\n').flatMap((line) => line.trim() || [])),
];

/** The line that answers a question about `gap`. */
export function toAnswer(text: string, gap?: Assessment['missing'][number]): string {
  const topic = TOPICS.find((one) => one === gap);
  return `${topic ? LABELS[topic] : ''}${oneLine(text).trim()}`;
}

export function readAnswer(line: string): { topic?: Topic; text: string } {
  const topic = TOPICS.find((one) => line.startsWith(LABELS[one]));
  return { topic, text: line.slice(topic ? LABELS[topic].length : 0) };
}

/** `added` takes the place of `removed`, and of any other answer on its topic. */
export function changeAnswers(context: string | null, added = '', removed = ''): string | null {
  const { topic } = readAnswer(added);
  const lines = answersOf(context).map((line) =>
    line === removed || (topic && readAnswer(line).topic === topic) ? added : line,
  );
  return answersOf([...lines, added].join('\n')).join('\n') || null;
}
