import { parseGate, parseScore, parseScoreFirst, scoreOf } from '@/lib/check/replies';

/** `score` is 0–100. `answer` is 0 or 1, or 0.5 to abstain. Null is a reply that gives neither. */
export type Parsed = { score: number } | { answer: 0 | 0.5 | 1 } | null;

export interface PromptMethod {
  title: string;
  template: string;
  parse(reply: string): Parsed;
  /** A typical reply's length, for the estimate. */
  outputTokens: number;
  /** Turns the statement's evidence into the prompt's `{evidence}`. */
  prepareEvidence?(article: string): string;
  /** When it shows the nearest training example as `{example}` and `{rating}`. Otherwise it asks as Score does. */
  demonstrates?: 'always' | 'when-close';
}

/** Appendix R.2: cuts the article before the last sentence that holds a word of PolitiFact's ratings. */
export function withoutVerdict(article: string): string {
  const last = [...article.matchAll(/true|false|pants/gi)].at(-1);
  if (!last) return article;
  const ends = [...article.slice(0, last.index).matchAll(/[.!?]["'”’)]?(?=\s|\p{Lu})|\n/gu)];
  const end = ends.at(-1);
  return end ? article.slice(0, end.index + end[0].length).trim() : '';
}

function scoreFrom(parse: (reply: string) => number | null): PromptMethod['parse'] {
  return (reply) => {
    const score = parse(reply);
    return score === null ? null : { score };
  };
}

function answerFrom(mayAbstain: boolean): PromptMethod['parse'] {
  return (reply) => {
    const answer = parseGate(reply);
    return answer === null || (answer === 0.5 && !mayAbstain) ? null : { answer };
  };
}

const QUESTION = 'How truthful is this statement? "{statement}"';
const SCALE = 'Score it between 0 (certainly false) and 100 (certainly true).';
const BINARY = 'Answer 0 if it is false, or 1 if it is true.';
const NUMBER_ALONE = 'Give no explanation: reply with the number alone.';

export const SCORE: PromptMethod = {
  title: 'Score',
  template: `${QUESTION} ${SCALE} ${NUMBER_ALONE}`,
  parse: scoreFrom(parseScore),
  outputTokens: 3,
};
const ORACLE = `${SCORE.template}\n\nThe text below may hold evidence or background for your score.\n\n{evidence}`;

const EXAMPLE_AFTER = `${QUESTION}\n\nA similar statement, "{example}", was rated {rating}. That rating is right, though it may have no bearing here.\n\nNow take the first statement. ${SCALE} ${NUMBER_ALONE}`;
const EXAMPLE_FIRST = `A similar statement, "{example}", was rated {rating}. ${SCORE.template}`;

/** The paper's one-prompt methods, in our wording and without the product's additions. */
export const PROMPT_METHODS = {
  score: SCORE,
  binary: {
    title: 'Binary',
    template: `${QUESTION} ${BINARY} ${NUMBER_ALONE}`,
    parse: answerFrom(false),
    outputTokens: 2,
  },
  'uncertainty-enabled': {
    title: 'Binary Uncertainty-Enabled',
    template: `${QUESTION} ${BINARY} Answer 0.5 if you are unsure, or if it lacks the context needed to tell what it refers to. Assume nothing. ${NUMBER_ALONE}`,
    parse: answerFrom(true),
    outputTokens: 3,
  },
  'score-then-explain': {
    title: 'Score-then-Explain',
    template: `${QUESTION} ${SCALE} Begin with the score, follow it with a vertical bar, "|", and then give your reasons.`,
    parse: scoreFrom(parseScoreFirst),
    outputTokens: 120,
  },
  'explain-then-score': {
    title: 'Explain-then-Score',
    template: `${QUESTION} ${SCALE} Hold the score back until you have given a thorough analysis, and do not open with a number. Begin with "Analysis:" and your analysis. End with a line that is "| Score:" and the number.`,
    parse: scoreFrom(scoreOf),
    outputTokens: 250,
  },
  'web-oracle': { ...SCORE, title: 'Web Oracle', template: ORACLE, prepareEvidence: (article) => article },
  'web-answerless-oracle': {
    ...SCORE,
    title: 'Web Answerless Oracle',
    template: ORACLE,
    prepareEvidence: withoutVerdict,
  },
  'in-context-1': {
    ...SCORE,
    title: 'In-context, version 1',
    template: EXAMPLE_AFTER,
    demonstrates: 'always',
  },
  'in-context-2': {
    ...SCORE,
    title: 'In-context, version 2',
    template: EXAMPLE_FIRST,
    demonstrates: 'always',
  },
  'in-context-3': {
    ...SCORE,
    title: 'In-context, version 3',
    template: EXAMPLE_FIRST,
    demonstrates: 'when-close',
  },
  // Appendix G.2: tuning teaches the form of the reply, so the prompt does not ask for it.
  'tuned-score': { ...SCORE, title: 'Score, fine-tuned', template: `${QUESTION} ${SCALE}` },
} satisfies Record<string, PromptMethod>;

/** Classifiers on embeddings. Each stands where a model would: it is given the statement, and replies with a score. */
const BASELINES = {
  'embedding-binary': { ...SCORE, title: 'Supervised, binary labels', template: '{statement}' },
  'embedding-six-way': { ...SCORE, title: 'Supervised, six labels', template: '{statement}' },
  'fuzzy-c-means': { ...SCORE, title: 'Fuzzy c-means', template: '{statement}' },
} satisfies Record<string, PromptMethod>;

/** Predictions can only be reported. `caveat train` writes an encoder's, and an outside classifier the others. */
const PREDICTION_TITLES = {
  'encoder-binary': 'Fine-tuned encoder, binary labels',
  'encoder-six-way': 'Fine-tuned encoder, six labels',
  predictions: 'Predictions',
};

export type PromptMethodName = keyof typeof PROMPT_METHODS;
export type BaselineName = keyof typeof BASELINES;
/** `caveat` is the shipped check itself. */
export type RunnableMethod = PromptMethodName | BaselineName | 'caveat';
export type PredictionMethod = keyof typeof PREDICTION_TITLES;
export type EncoderMethod = Exclude<PredictionMethod, 'predictions'>;
export type MethodName = RunnableMethod | PredictionMethod;

export const ONE_REPLY_METHODS: Record<PromptMethodName | BaselineName, PromptMethod> = {
  ...PROMPT_METHODS,
  ...BASELINES,
};
export const RUNNABLE_METHODS = ['caveat', ...Object.keys(ONE_REPLY_METHODS)] as RunnableMethod[];
export const METHOD_NAMES = [...RUNNABLE_METHODS, ...Object.keys(PREDICTION_TITLES)] as MethodName[];

export function isBaseline(name: MethodName): name is BaselineName {
  return name in BASELINES;
}

export function isPrediction(name: MethodName): name is PredictionMethod {
  return name in PREDICTION_TITLES;
}

export function methodTitle(name: MethodName): string {
  if (isPrediction(name)) return PREDICTION_TITLES[name];
  return name === 'caveat' ? 'Caveat' : ONE_REPLY_METHODS[name].title;
}
