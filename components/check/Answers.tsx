import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { tidyCitations, unwrapSoFar } from '@/lib/check/replies';
import { passagesOf, stepsOf } from '@/lib/check/select-steps';
import { t } from '@/lib/locale/translate';
import { isAnswered, type Question, steersFor } from '@/lib/storage/thread-words';
import { failureText } from '@/lib/wording/failures';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import type { CheckProps } from './check-props';
import { usesFor } from './field-uses';
import { siteChoiceFor } from './SiteChoice';
import { SourceItem } from './SourceItem';
import { steering } from './steering';

function Answer({
  asked,
  above,
  ...props
}: CheckProps & { asked: Question; above: Set<string | null> }): ReactNode {
  const { record } = props;
  const { question, answer } = asked;
  const { run, problem, busy } = useAction();
  const isOwn = stepsOf(record.steps, 'answer').some((step) => step === answer);
  const mayAsk = record.assessment.outcome !== null && usesFor(record).includes('question');
  return (
    <>
      {answer?.text && (
        <p dir="auto" className="whitespace-pre-wrap">
          {answer.text}
        </p>
      )}
      {answer?.failure && <p className="text-sm text-warn">{failureText(answer.failure)}</p>}
      {!answer?.text && !answer?.failure && (
        <p className="text-sm text-muted">{t('This was not answered.')}</p>
      )}
      {answer && answer.quotes.length > 0 && (
        <ul className="space-y-2">
          {answer.quotes.map((source) => (
            <SourceItem
              key={source.number}
              source={source}
              cited
              instead={above.has(source.quote) ? t('Quoted above.') : undefined}
              siteChoice={isOwn && siteChoiceFor(source, props)}
            />
          ))}
        </ul>
      )}
      {answer?.text && answer.quotes.length === 0 && (
        <p className="text-xs text-muted">
          {t('This answer cites no passage, so it comes from the model’s memory.')}
        </p>
      )}
      {answer?.text && !isOwn && (
        <p className="text-xs text-muted">{t('Answered in another check of this claim.')}</p>
      )}
      {mayAsk && !(isOwn && isAnswered(asked)) && (
        <Button
          look="small"
          icon={RotateCw}
          busy={busy}
          onClick={() => run(() => steering(props)({ action: 'ask', question }))}
        >
          {t('Ask again')}
        </Button>
      )}
      <Problem text={problem} />
    </>
  );
}

/** The reader's questions in this thread, each with the model's answer. */
export function Answers({ questions, ...props }: CheckProps & { questions: Question[] }): ReactNode {
  const { steps, progress, assessment } = props.record;
  const last = steersFor(props.record).at(-1);
  const pending = !assessment.outcome && last?.action === 'ask' && last.question;
  const streaming = progress?.requests.find(({ purpose }) => purpose === 'answer')?.reply ?? '';
  return questions.map((asked, at) => {
    const above = [assessment, ...questions.slice(0, at).map(({ answer }) => answer)].flatMap(
      (one) => one?.quotes ?? [],
    );
    return (
      <div key={asked.question} className="space-y-1.5 rounded-md bg-sunken p-2.5 wrap-anywhere">
        <p dir="auto" className="font-medium">
          {asked.question}
        </p>
        {asked.question === pending ? (
          <p dir="auto" className="whitespace-pre-wrap">
            {tidyCitations(unwrapSoFar(streaming), passagesOf(steps).length)}
          </p>
        ) : (
          <Answer asked={asked} above={new Set(above.map(({ quote }) => quote))} {...props} />
        )}
      </div>
    );
  });
}
