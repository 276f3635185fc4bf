import { messageOf } from '@/lib/wording/failures';
import type * as Package from './caveat';
import { checkText } from './check-json';
import { retryFailedLoads } from './local-models/loads';
import { openChecker } from './open-checker';

export const createChecker: typeof Package.createChecker = async (options = {}) => {
  const checker = await openChecker(options).catch((cause: unknown) => {
    throw new Error(messageOf(cause), { cause });
  });
  return {
    check(claim, given) {
      retryFailedLoads();
      return checkText(claim, checker, given);
    },
    async review(text, how = {}) {
      if (typeof text !== 'string') throw new TypeError('The draft must be text.');
      retryFailedLoads();
      return (await import('./review-results')).reviewText(text, checker, how);
    },
  };
};
