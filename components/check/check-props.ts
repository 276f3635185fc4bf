import type { CheckRecord } from '@/lib/storage/check-record';

export interface CheckProps {
  record: CheckRecord;
  /** Called with the check that takes this one's place. */
  onFollowUp: (record: CheckRecord) => void;
}
