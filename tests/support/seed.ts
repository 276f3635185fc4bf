import fc from 'fast-check';

fc.configureGlobal({ seed: 2305_14928, numRuns: 200 });
