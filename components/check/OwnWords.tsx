import { type LucideIcon, Undo2, X } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { roundWith } from '@/lib/check/select-steps';
import { setAsideBy } from '@/lib/check/steer';
import { msg, t } from '@/lib/locale/translate';
import { steersFor, type Words } from '@/lib/storage/thread-words';
import { answerText } from '@/lib/wording/context-answers';
import { Button } from '../ui/Button';
import { Fold } from '../ui/Fold';
import { Problem } from '../ui/Problem';
import { useAction } from '../ui/use-action';
import type { CheckProps } from './check-props';
import { amending, steering } from './steering';

const KINDS: Record<Words['kind'], string> = {
  evidence: msg('Your evidence'),
  answer: msg('Your answer'),
  wording: msg('Your wording'),
  search: msg('Your search'),
  source: msg('Your source'),
};

interface RowProps {
  name: string;
  text: string;
  action: string;
  icon: LucideIcon;
  /** False while the check runs. */
  ready: boolean;
  onAct: () => Promise<void>;
}

function Row({ name, text, action, icon, ready, onAct }: RowProps): ReactNode {
  const { run, problem, busy } = useAction();
  const id = useId();
  return (
    <li className="text-sm wrap-anywhere">
      <div className="flex items-center justify-between gap-2">
        <p dir="auto" className="min-w-0 text-xs font-medium text-muted">
          {name}
        </p>
        <Button
          icon={icon}
          className="-me-2"
          aria-describedby={id}
          disabled={!ready}
          busy={busy}
          onClick={() => run(onAct)}
        >
          {action}
        </Button>
      </div>
      <p id={id} dir="auto" className="font-serif whitespace-pre-wrap">
        {text}
      </p>
      <Problem text={problem} />
    </li>
  );
}

/** The evidence that the reader pasted for this check, whole. */
export function PastedEvidence(props: CheckProps): ReactNode {
  const { input, assessment } = props.record;
  const texts = [...new Set(input.given.map(({ text }) => text))];
  return (
    texts.length > 0 && (
      <Fold title={t('What you pasted ({count})', { count: texts.length })}>
        <ul className="space-y-2">
          {texts.map((text) => (
            <Row
              key={text}
              name={t('Your evidence')}
              text={text}
              action={t('Remove')}
              icon={X}
              ready={assessment.outcome !== null}
              onAct={() => amending(props)({ withoutEvidence: text })}
            />
          ))}
        </ul>
      </Fold>
    )
  );
}

/** The passages that the reader set aside, and the words of theirs that this check does not use. */
export function SetAside({ unused, ...props }: CheckProps & { unused: Words[] }): ReactNode {
  const { record } = props;
  const passages = setAsideBy(steersFor(record));
  const count = passages.length + unused.length;
  if (count === 0) return null;
  const [steer, amend] = [steering(props), amending(props)];
  const bringBack: Record<Words['kind'], (text: string) => Promise<void>> = {
    evidence: (evidence) => amend({ evidence }),
    answer: (answer) => amend({ answer }),
    wording: (checkedAs) => amend({ checkedAs }),
    search: (query) => steer({ action: 'search', query }),
    source: (url) => steer({ action: 'source', url }),
  };
  const row = { action: t('Bring back'), icon: Undo2, ready: record.assessment.outcome !== null };
  return (
    <Fold title={t('Set aside ({count})', { count })}>
      <ul aria-label={t('Set aside ({count})', { count })} className="space-y-2">
        {passages.map((text) => {
          const passage = roundWith(record.steps, text)?.find((one) => one.text.startsWith(text));
          return (
            <Row
              {...row}
              key={text}
              name={passage?.title ?? passage?.publisher ?? t('A passage')}
              text={text}
              onAct={() => steer({ action: 'bring-back', text })}
            />
          );
        })}
        {unused.map(({ kind, text }) => (
          <Row
            {...row}
            key={`${kind} ${text}`}
            name={t(KINDS[kind])}
            text={kind === 'answer' ? answerText(text) : text}
            onAct={() => bringBack[kind](text)}
          />
        ))}
      </ul>
    </Fold>
  );
}
