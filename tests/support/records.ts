import { pendingResult } from '@/lib/check/result';
import { newCheckId } from '@/lib/storage/check-record';

/** A finished check, as history holds it. */
export function checkRecord(claim, result = {}, fields = {}) {
  const createdAt = fields.createdAt ?? Date.now();
  return {
    version: 1,
    id: newCheckId(createdAt),
    createdAt,
    page: { url: 'https://gazette.example/story', title: 'Harbour Gazette' },
    private: false,
    model: 'scripted-small',
    fingerprint: claim.slice(0, 32),
    reusedFrom: null,
    previousId: null,
    result: {
      ...pendingResult({ claim }),
      outcome: 'false',
      gate: 0,
      score: 8,
      explanation: 'Not so.',
      ...result,
    },
    ...fields,
  };
}
