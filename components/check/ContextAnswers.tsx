import { Pencil, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { answersOf, readAnswer, toAnswer } from '@/lib/check/context-answers';
import { t } from '@/lib/locale/translate';
import { answerText } from '@/lib/wording/context-answers';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import type { CheckProps } from './check-props';
import { LONGEST_ANSWER } from './field-uses';
import { Rewrite } from './Rewrite';
import { amending } from './steering';
import { useTyped } from './use-typed';

function ContextAnswer({ line, ...props }: CheckProps & { line: string }): ReactNode {
  const { topic, text } = readAnswer(line);
  const [typed, setTyped] = useTyped(props.record, `answer ${topic ?? line}`);
  const { run, problem, busy } = useAction();
  const amend = amending(props);
  const change = t('Change your answer “{text}”', { text });
  if (typed !== undefined) {
    return (
      <Rewrite
        label={change}
        limit={LONGEST_ANSWER}
        text={typed}
        onText={setTyped}
        onSubmit={(changed) => amend({ answer: toAnswer(changed, topic), withoutAnswer: line })}
      />
    );
  }
  return (
    <div>
      <p className="flex items-start text-sm">
        <span className="me-1 min-w-0 pt-1 wrap-anywhere">
          <bdi>{answerText(line)}</bdi> <span className="text-muted">{t('(your answer)')}</span>
        </span>
        <Button icon={Pencil} aria-label={change} onClick={() => setTyped(text)} />
        <Button
          icon={X}
          aria-label={t('Remove “{text}”', { text })}
          busy={busy}
          onClick={() => run(() => amend({ withoutAnswer: line }))}
        />
      </p>
      <Problem text={problem} />
    </div>
  );
}

/** What the reader said of the claim's speaker, place, date or meaning. Changing any of it checks the claim again. */
export function ContextAnswers(props: CheckProps): ReactNode {
  return answersOf(props.record.input.context).map((line) => (
    <ContextAnswer key={line} line={line} {...props} />
  ));
}
