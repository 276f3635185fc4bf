import { answersOf, readAnswer, type Topic } from '@/lib/check/context-answers';
import type { CheckInput } from '@/lib/check/schema';
import { msg, t } from '@/lib/locale/translate';

const TOPIC_NAMES: Record<Topic, string> = {
  speaker: msg('Said by: {text}'),
  place: msg('Place: {text}'),
  date: msg('Date: {text}'),
};

/** One of the reader's answers, with what it is about. */
export function answerText(line: string): string {
  const { topic, text } = readAnswer(line);
  return topic ? t(TOPIC_NAMES[topic], { text }) : t('Context: {text}', { text });
}

/** For copies, which give them with the claim. */
export const answerTexts = ({ context }: CheckInput): string[] => answersOf(context).map(answerText);
