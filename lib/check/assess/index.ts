export { assess } from './assess';
export { weighAnswers } from './by-prompts';
export { stillMissing } from './missing';
export { basisOf, quotesOf, toQuote } from './quotes';
export { isFromMemory, isVerdict, warningsOf } from './warnings';
