import type { ReactNode } from 'react';
import { PROMPT_NAMES } from '@/lib/check/prompts';
import type { RequestStep } from '@/lib/check/schema';
import { otherModelOf, passagesOf, requestsOf, searchesOf, stepsOf } from '@/lib/check/select-steps';
import { usageOf } from '@/lib/check/usage';
import { msg, plural, t } from '@/lib/locale/translate';
import { applyPlatt } from '@/lib/research/metrics/platt';
import type { CheckRecord } from '@/lib/storage/check-record';
import { failureText } from '@/lib/wording/failures';
import { onDeviceRecord } from '@/lib/wording/on-device-record';
import { sourceName } from '@/lib/wording/source-names';
import { describeTrackRecord } from '@/lib/wording/track-record';
import { shownScore } from '@/lib/wording/verdict';
import { Fold } from '../ui/Fold';

const STEP_NAMES: Record<RequestStep['purpose'], string> = {
  ...PROMPT_NAMES,
  score: msg('the score alone'),
  resolve: msg('what its words refer to'),
  diagnose: msg('what is missing'),
  query: msg('new search words'),
  correct: msg('a correction'),
  answer: msg('your question'),
  split: msg('split into claims'),
  evaluate: '',
  pick: msg('picking claims from the article'),
};

function Verbatim({ label, text }: { label: string; text: string }): ReactNode {
  return (
    <div>
      <p className="text-xs font-medium text-muted">{label}</p>
      <pre className="rounded-md bg-sunken p-2 font-mono text-xs whitespace-pre-wrap wrap-anywhere">
        {text}
      </pre>
    </div>
  );
}

export function Details({ record }: { record: CheckRecord }): ReactNode {
  const { steps, origin, assessment, trackRecord } = record;
  const usage = usageOf(steps);
  const tokens = usage && plural(usage.input + usage.output, '{count} token', '{count} tokens');
  const searches = searchesOf(steps).flatMap(({ source, queries }) =>
    queries.map((query) => `${sourceName(source)}: ${query}`),
  );
  const filters = searchesOf(steps).flatMap(({ source, sites: { only, without } = {} }) => [
    ...(only ? [`${sourceName(source)}: ${t('only {sites}', { sites: only.join(', ') })}`] : []),
    ...(without ? [`${sourceName(source)}: ${t('without {sites}', { sites: without.join(', ') })}`] : []),
  ]);
  const pages = stepsOf(steps, 'page');
  const read = pages.flatMap(({ url, failure }) => (failure ? [] : url));
  const unread = pages.flatMap(({ url, failure }) => (failure ? `${url}\n${failureText(failure)}` : []));
  const requests = [...origin, ...requestsOf(steps)].filter(({ prompt }) => prompt);
  const score = shownScore(assessment);
  const platt = passagesOf(steps).length === 0 && !trackRecord?.bound && trackRecord?.calibration?.platt;
  return (
    <Fold title={t('Details and what was sent')}>
      <p className="text-sm text-muted wrap-anywhere">
        {[otherModelOf(steps) ?? record.model, tokens].filter(Boolean).join(' · ')}
      </p>
      {assessment.judge === 'entailment' && (
        <p className="text-sm">
          {score !== null && `${t('Score')} ${score}/100. `}
          {t('The paper’s prompts were not used.')}
        </p>
      )}
      <p className="text-sm">
        {assessment.judge === 'entailment'
          ? onDeviceRecord(Boolean(otherModelOf(steps)))
          : describeTrackRecord(trackRecord)}
      </p>
      {platt && score !== null && (
        <p className="text-sm">
          {t(
            'By your calibration, that score means about a {percent}% chance that the claim is true, from even odds.',
            { percent: Math.round(applyPlatt(platt, score) * 100) },
          )}
        </p>
      )}
      {usage && (
        <p className="text-sm text-muted">{t('Tokens: {input} sent, {output} received.', { ...usage })}</p>
      )}
      {searches.length > 0 && (
        <Verbatim label={t('Sent to search')} text={[...searches, ...new Set(filters)].join('\n')} />
      )}
      {read.length > 0 && <Verbatim label={t('Pages read')} text={read.join('\n')} />}
      {unread.length > 0 && <Verbatim label={t('Pages not read')} text={unread.join('\n\n')} />}
      {requests.map(({ id, purpose, prompt, reply, failure }) => (
        <div key={id} className="space-y-1">
          <Verbatim label={t('Sent: {step}', { step: t(STEP_NAMES[purpose]) })} text={prompt} />
          {reply && <Verbatim label={t('Reply')} text={reply} />}
          {failure && failure.code !== assessment.failure?.code && (
            <Verbatim label={t('Failed')} text={failureText(failure)} />
          )}
        </div>
      ))}
    </Fold>
  );
}
