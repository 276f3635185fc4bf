import type { Steer } from '@/lib/check/steer';
import { ask } from '@/lib/messaging/client';
import type { RequestBody } from '@/lib/messaging/protocol';
import type { CheckProps } from './check-props';

/** Steers a check, and hands on the one that follows. */
export function steering({ record, onFollowUp }: CheckProps): (steer: Steer) => Promise<void> {
  return (steer) => ask('steer', { id: record.id, steer }).then(onFollowUp);
}

/** The same for a change to a check's input. */
export function amending({
  record,
  onFollowUp,
}: CheckProps): (change: Omit<RequestBody<'followUp'>, 'id'>) => Promise<void> {
  return (change) => ask('followUp', { id: record.id, ...change }).then(onFollowUp);
}
