export { tidyCitations } from './citations';
export { parseGate } from './gate';
export { explanationSoFar, parseScore, parseScoreFirst, scoreOf } from './score';
export { unwrap, unwrapSoFar } from './unwrap';
