export { assess } from './assess';
export { weighAnswers } from './by-prompts';
export { stillMissing } from './missing';
export { basisOf, quotesOf, toQuote } from './quotes';
export { otherPassages, relatedPassages } from './related';
export { isFromMemory, isVerdict, warningsOf } from './warnings';
