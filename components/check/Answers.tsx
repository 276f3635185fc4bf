import type { ReactNode } from 'react';
import { tidyCitations, unwrapSoFar } from '@/lib/check/replies';
import { passagesOf, steersOf, stepsOf } from '@/lib/check/select-steps';
import { t } from '@/lib/locale/translate';
import { failureText } from '@/lib/wording/failures';
import type { CheckProps } from './check-props';
import { siteChoiceFor } from './SiteChoice';
import { SourceItem } from './SourceItem';

/** The reader's questions, each with the model's answer. */
export function Answers(props: CheckProps): ReactNode {
  const { steps, progress } = props.record;
  const answers = stepsOf(steps, 'answer');
  const streaming = progress?.requests.find(({ purpose }) => purpose === 'answer')?.reply ?? '';
  const questions = steersOf(steps).flatMap((steer) => (steer.action === 'ask' ? steer.question : []));
  return questions.map((question, at) => {
    const answer = answers[at];
    const text = answer?.text ?? tidyCitations(unwrapSoFar(streaming), passagesOf(steps).length);
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: questions are only appended
      <div key={at} className="space-y-1.5 rounded-md bg-sunken p-2.5 wrap-anywhere">
        <p dir="auto" className="font-medium">
          {question}
        </p>
        <p dir="auto" className="whitespace-pre-wrap">
          {text}
        </p>
        {answer?.failure && <p className="text-sm text-warn">{failureText(answer.failure)}</p>}
        {answer && answer.quotes.length > 0 && (
          <ul className="space-y-2">
            {answer.quotes.map((source) => (
              <SourceItem
                key={source.number}
                source={source}
                cited
                siteChoice={siteChoiceFor(source, props)}
              />
            ))}
          </ul>
        )}
        {answer?.text && answer.quotes.length === 0 && (
          <p className="text-xs text-muted">
            {t('This answer cites no passage, so it comes from the model’s memory.')}
          </p>
        )}
      </div>
    );
  });
}
