import type { Step } from '@/lib/check/schema';
import type { Steer } from '@/lib/check/steer';
import { t } from '@/lib/locale/translate';

const LONGEST_SHOWN = 80;
const shortened = (text: string): string =>
  text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN).trimEnd()}…` : text;

export function steerText(steer: Steer): string {
  switch (steer.action) {
    case 'search':
      return t('You searched for “{query}”.', { query: steer.query });
    case 'source':
      return t('You added {url}.', { url: steer.url });
    case 'reference':
      return t('You checked it against {url}.', { url: steer.url });
    case 'set-aside':
      return t('You set aside “{text}”.', { text: shortened(steer.text) });
    case 'bring-back':
      return t('You brought back “{text}”.', { text: shortened(steer.text) });
    case 'other-side':
      return t('You looked for the other side.');
    case 'ask':
      return t('You asked: {question}', { question: steer.question });
  }
}

/** For exports: all that the reader did, with the answers to their questions. */
export function steeringLines(steps: Step[]): string[] {
  return steps.flatMap((step) => {
    if (step.type === 'answer') return step.text ? t('The model answered: {text}', { text: step.text }) : [];
    return step.type === 'steer' ? steerText(step.steer) : [];
  });
}
