import type { ReactNode, Ref } from 'react';
import { MAX_CLAIM_LENGTH } from '@/lib/check/claim';
import { toAnswer } from '@/lib/check/context-answers';
import { LONGEST_STEER } from '@/lib/check/steer';
import { msg, t } from '@/lib/locale/translate';
import { questionOf } from '@/lib/wording/verdict';
import { TextPrompt } from '../ui/TextPrompt';
import type { CheckProps } from './check-props';
import { LONGEST_ANSWER, LONGEST_QUERY, likelyUse, type Use, usesFor } from './field-uses';
import { amending, steering } from './steering';
import { useTyped } from './use-typed';

const AS_CONTEXT = {
  hint: msg('Checks the claim again with this as background. It is not evidence.'),
  limit: LONGEST_ANSWER,
};
const USES: Record<Use, { name: string; action: string; hint: string; limit: number }> = {
  answer: { name: msg('My answer: {question}'), action: msg('Answer'), ...AS_CONTEXT },
  country: { name: msg('The country that is meant'), action: msg('Answer'), ...AS_CONTEXT },
  context: { name: msg('Context for the claim'), action: msg('Check'), ...AS_CONTEXT },
  question: {
    name: msg('A question for the model'),
    action: msg('Ask'),
    hint: msg('The model answers it. The verdict stays as it is.'),
    limit: LONGEST_STEER,
  },
  search: {
    name: msg('Words to search for'),
    action: msg('Search'),
    hint: msg('Sends these words to your search sources, and judges by what they find.'),
    limit: LONGEST_QUERY,
  },
  source: {
    name: msg('The address of a source'),
    action: msg('Read'),
    hint: msg('Reads that page, and judges the claim with it.'),
    limit: LONGEST_STEER,
  },
  evidence: {
    name: msg('Text to judge the claim by'),
    action: msg('Check'),
    hint: msg('Checks the claim again with this as evidence.'),
    limit: MAX_CLAIM_LENGTH,
  },
};

/** Takes whatever the reader adds to a check, and says what it will do with it. */
export function OneField({ ref, ...props }: CheckProps & { ref: Ref<HTMLTextAreaElement> }): ReactNode {
  const { record } = props;
  const { outcome, missing } = record.assessment;
  const [text = '', setText] = useTyped(record, 'text');
  const [chosen, choose] = useTyped<Use>(record, 'use');
  if (!outcome && !text) return null;

  const uses = usesFor(record);
  const use = chosen && uses.includes(chosen) ? chosen : likelyUse(text, uses);
  const question = questionOf(record.assessment) ?? '';
  const [steer, amend] = [steering(props), amending(props)];
  const send: Record<Use, (words: string) => Promise<void>> = {
    answer: (words) => amend({ answer: toAnswer(words, missing[0]) }),
    country: (words) => amend({ answer: toAnswer(words, 'place') }),
    context: (words) => amend({ answer: toAnswer(words) }),
    question: (words) => steer({ action: 'ask', question: words }),
    search: (query) => steer({ action: 'search', query }),
    source: (url) => steer({ action: 'source', url }),
    evidence: (evidence) => amend({ evidence }),
  };
  function type(next: string): void {
    setText(next || undefined);
    if (!next) choose();
  }
  function label(): string {
    if (use === 'country') return t('Which country?');
    if (uses.includes('answer')) return t('Answer here: {question}', { question });
    return uses.includes('question')
      ? t('Ask, search, or paste a link or evidence')
      : t('Search, or paste a link or evidence');
  }
  return (
    <TextPrompt
      ref={ref}
      label={label()}
      text={text}
      onText={type}
      action={text || use === chosen ? t(USES[use].action) : undefined}
      hint={text || use === chosen ? t(USES[use].hint) : undefined}
      limit={USES[use].limit}
      waiting={!outcome}
      onSubmit={(words) => send[use](words).then(() => type(''))}
    >
      <select
        aria-label={t('Use it as')}
        className="field truncate"
        value={use}
        onChange={({ target }) => choose(target.value as Use)}
      >
        {uses.map((one) => (
          <option key={one} value={one}>
            {t(USES[one].name, { question })}
          </option>
        ))}
      </select>
    </TextPrompt>
  );
}
