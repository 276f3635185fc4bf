import { passagesOf, requestsOf } from '@/lib/check/select-steps';
import { endCheck, newCheck, toInput } from '@/lib/check/state';
import { usageOf } from '@/lib/check/usage';
import { newId } from '@/lib/locale/id';
import { unpack } from '@/lib/storage/pack';
import { failureText } from '@/lib/wording/failures';

const NO_SIGNALS = { media: [], missing: [], opinion: false, impossible: false };

function about(claim, fields) {
  const createdAt = fields.createdAt ?? Date.now();
  return {
    id: newId(createdAt),
    createdAt,
    page: { url: 'https://gazette.example/story', title: 'Harbour Gazette' },
    private: false,
    model: 'scripted-small',
    fingerprint: claim.slice(0, 32),
    reusedFrom: null,
    previousId: null,
    ...fields,
  };
}

/** A check as history holds it, assessed from scripted replies. A null `outcome` leaves it running. */
export function checkRecord(claim, found = {}, fields = {}) {
  const {
    outcome = 'false',
    score = outcome === 'true' ? 90 : 8,
    explanation = 'Not so.',
    usage = null,
    passages,
  } = found;
  const request = (purpose, reply, usage) => ({
    type: 'request',
    id: newId(),
    purpose,
    round: passages ? 1 : 0,
    prompt: '',
    reply,
    refused: false,
    usage,
    failure: null,
  });
  const steps = [
    { type: 'signals', language: 'en', ...NO_SIGNALS, ...found.signals },
    ...(passages ? [{ type: 'passages', passages }] : []),
    request('gate', { true: '1', abstain: '0.5' }[outcome] ?? '0', null),
    request('explain', `${explanation} | ${score}`, usage),
  ];
  const running = { ...newCheck(toInput({ claim })), steps };
  return {
    version: 3,
    origin: [],
    ...about(claim, fields),
    ...(outcome ? endCheck(running, null) : running),
  };
}

/** A finished check as release 0.1.0 stored it. */
export function oldRecord(claim, result = {}, fields = {}) {
  return {
    version: 1,
    ...about(claim, fields),
    result: {
      ...toInput({ claim }),
      rewriteFault: null,
      evidence: null,
      earlyGate: null,
      signals: NO_SIGNALS,
      stage: null,
      diagnosis: null,
      gate: 0,
      thinking: false,
      explanation: 'Not so.',
      score: 8,
      outcome: 'false',
      abstainReason: null,
      error: null,
      exchanges: [
        { step: 'gate', prompt: 'Is it so?', reply: '0' },
        { step: 'explain', prompt: 'Why?', reply: 'Not so. | 8' },
      ],
      usage: { input: 200, output: 40 },
      ...result,
    },
  };
}

/** Expects all that a stored record of any version held to be in the record that was read from it. */
export function expectWhole(expect, record, stored) {
  if (stored.version === 3) return expect(record).toEqual(unpack(stored));
  if (stored.version === 2) {
    const isAsStored = ({ type }) =>
      !['context', 'reading', 'citations', 'observations', 'correction'].includes(type);
    const plain = (one) => ({
      ...one,
      version: 3,
      steps: one.steps
        .filter(isAsStored)
        .map((step) => (step.purpose === 'rewrite' ? { ...step, purpose: 'resolve' } : step)),
    });
    const found = record.steps.flatMap(({ type, observations }) =>
      type === 'observations' ? observations : [],
    );
    for (const { numbers, mismatches } of stored.steps.flatMap(
      (step) => step.checks ?? (step.type === 'reading' ? step : []),
    ))
      expect(found).toContainEqual(expect.objectContaining({ numbers, mismatches }));
    return expect(plain(record)).toEqual(plain(stored));
  }
  const { version: _, result, splitFrom, article, ...same } = stored;
  const { claim, context, page, image, given, search, outcome, gate, score, explanation, checkedAs } = result;
  expect(record).toMatchObject({
    ...same,
    input: { claim, context, page, image, given, search },
    assessment: { outcome, reason: result.abstainReason, gate, score, explanation, checkedAs },
  });
  const { steps, assessment, origin } = record;
  const exchangesOf = (requests) =>
    requests.map(({ purpose, prompt, reply }) => ({ step: purpose, prompt, reply }));
  expect(
    result.exchanges.map((one) => ({ ...one, step: one.step.replace('rewrite', 'resolve') })),
  ).toMatchObject(exchangesOf(requestsOf(steps)));
  expect(exchangesOf(origin)).toEqual([article?.exchange ?? [], splitFrom?.exchanges ?? []].flat());
  expect([record.splitFrom, record.article?.id]).toEqual([splitFrom?.claim, article?.id]);
  expect([usageOf(steps), usageOf(origin)]).toEqual([result.usage, article?.usage ?? null]);
  expect(passagesOf(steps)).toEqual(result.evidence?.passages ?? []);
  expect(assessment.quotes).toMatchObject(result.evidence?.citations ?? []);
  expect(assessment.failure && failureText(assessment.failure)).toBe(result.error?.message ?? null);
  expect(steps[0]).toMatchObject(result.signals);
}
