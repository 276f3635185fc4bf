import type { DatasetName } from '../datasets/dataset';
import type { MethodName } from '../runs/methods';
import type { ReadRun } from '../runs/run-reader';

/** What Pelrine et al. (2023) report, for GPT-4 unless `source` names another model, as fractions of 1. */
export interface PaperFigure {
  source: string;
  accuracy?: number;
  weightedF1?: number;
  macroF1?: number;
}

type Key = `${DatasetName} ${MethodName}${'' | ' tuned'}`;

const ROBERTA_LARGE = {
  liarBinary: { source: 'Table 2, RoBERTa-L', accuracy: 0.635, weightedF1: 0.621 },
  liarSixWay: { source: 'Table 2, RoBERTa-L', accuracy: 0.647, weightedF1: 0.641 },
  liarNewBinary: { source: 'Table 5, RoBERTa-L', accuracy: 0.694, macroF1: 0.603 },
  liarNewSixWay: { source: 'Table 5, RoBERTa-L', accuracy: 0.758, macroF1: 0.64 },
};

const FIGURES: Partial<Record<Key, PaperFigure[]>> = {
  'liar-test score': [
    { source: 'Table 2', accuracy: 0.649, weightedF1: 0.609 },
    { source: 'Table 21, six classes', accuracy: 0.281, weightedF1: 0.255 },
  ],
  'liar-test score tuned': [{ source: 'Table 2', accuracy: 0.682, weightedF1: 0.681 }],
  'liar-test binary': [{ source: 'Table 2', accuracy: 0.665, weightedF1: 0.665 }],
  'liar-test uncertainty-enabled': [{ source: 'Table 8', accuracy: 0.822, weightedF1: 0.82 }],
  'liar-test score-then-explain': [{ source: 'Table 23, version 0613', accuracy: 0.629 }],
  'liar-test explain-then-score': [{ source: 'Table 23', accuracy: 0.684 }],
  'liar-test in-context-1': [
    { source: 'Table 14', accuracy: 0.635 },
    { source: 'Table 14, version 0613', accuracy: 0.572 },
  ],
  'liar-test in-context-2': [
    { source: 'Table 14', accuracy: 0.666 },
    { source: 'Table 14, version 0613', accuracy: 0.642 },
  ],
  'liar-test in-context-3': [
    { source: 'Table 14', accuracy: 0.647 },
    { source: 'Table 14, version 0613', accuracy: 0.652 },
  ],
  'liar-test embedding-binary': [ROBERTA_LARGE.liarBinary],
  'liar-test embedding-six-way': [ROBERTA_LARGE.liarSixWay],
  'liar-test fuzzy-c-means': [{ source: 'Table 2, on BERT', accuracy: 0.596, weightedF1: 0.601 }],
  'liar-new embedding-binary': [ROBERTA_LARGE.liarNewBinary],
  'liar-new embedding-six-way': [ROBERTA_LARGE.liarNewSixWay],
  'liar-test encoder-binary': [
    ROBERTA_LARGE.liarBinary,
    { source: 'Table 2, BERT', accuracy: 0.65, weightedF1: 0.645 },
    { source: 'Table 2, ConvBERT', accuracy: 0.667, weightedF1: 0.658 },
    { source: 'Table 2, DeBERTa', accuracy: 0.63, weightedF1: 0.638 },
    { source: 'Table 2, DeBERTa-v3', accuracy: 0.65, weightedF1: 0.644 },
    { source: 'Table 2, LUKE', accuracy: 0.653, weightedF1: 0.644 },
    { source: 'Table 2, RoBERTa', accuracy: 0.647, weightedF1: 0.642 },
    { source: 'Table 2, SqueezeBERT', accuracy: 0.631, weightedF1: 0.622 },
    { source: 'Table 2, XLM-RoBERTa', accuracy: 0.611, weightedF1: 0.61 },
  ],
  'liar-test encoder-six-way': [
    ROBERTA_LARGE.liarSixWay,
    { source: 'Table 21, BERT, six classes', accuracy: 0.281, weightedF1: 0.264 },
    { source: 'Table 21, ConvBERT, six classes', accuracy: 0.279, weightedF1: 0.272 },
    { source: 'Table 21, DeBERTa, six classes', accuracy: 0.299, weightedF1: 0.292 },
    { source: 'Table 21, DeBERTa-v3, six classes', accuracy: 0.289, weightedF1: 0.275 },
    { source: 'Table 21, LUKE, six classes', accuracy: 0.283, weightedF1: 0.27 },
    { source: 'Table 21, RoBERTa, six classes', accuracy: 0.265, weightedF1: 0.221 },
    { source: 'Table 21, SqueezeBERT, six classes', accuracy: 0.266, weightedF1: 0.253 },
    { source: 'Table 21, XLM-RoBERTa, six classes', accuracy: 0.209, weightedF1: 0.07 },
  ],
  'liar-new encoder-binary': [ROBERTA_LARGE.liarNewBinary],
  'liar-new encoder-six-way': [ROBERTA_LARGE.liarNewSixWay],
  'liar-test tuned-score': [
    { source: 'Appendix G.2, GPT-3.5 fine-tuned', accuracy: 0.572 },
    { source: 'Appendix G.2, GPT-3.5 before tuning', accuracy: 0.673 },
  ],
  'liar-new score': [{ source: 'Table 5', accuracy: 0.713, macroF1: 0.605 }],
  'liar-new binary': [{ source: 'Table 5', accuracy: 0.812, macroF1: 0.688 }],
  'liar-new uncertainty-enabled': [{ source: 'Table 8', accuracy: 0.923, macroF1: 0.768 }],
  'liar-new explain-then-score': [{ source: 'Table 23', macroF1: 0.655 }],
  'liar-new web-oracle': [{ source: 'Table 9, August 2023', macroF1: 0.986 }],
  'liar-new web-answerless-oracle': [
    { source: 'Table 9', macroF1: 0.787 },
    { source: 'Table 9, August 2023', macroF1: 0.907 },
  ],
  'liar-new-fr score': [{ source: 'Table 6', accuracy: 0.701, macroF1: 0.575 }],
  'liar-new-fr binary': [{ source: 'Table 6', accuracy: 0.805, macroF1: 0.618 }],
  'ct-fan score': [
    { source: 'Table 3, English, four classes', accuracy: 0.678, macroF1: 0.428 },
    { source: 'Table 3, German, four classes', accuracy: 0.576, macroF1: 0.387 },
    { source: 'Table 4, English, three classes', accuracy: 0.714, macroF1: 0.586 },
    { source: 'Table 4, German, three classes', accuracy: 0.636, macroF1: 0.543 },
  ],
  'ct-fan encoder-six-way': [
    { source: 'Table 3, RoBERTa-L, English, four classes', accuracy: 0.475, macroF1: 0.268 },
    { source: 'Table 4, RoBERTa-L, English, three classes', accuracy: 0.5, macroF1: 0.365 },
  ],
  'ct-fan explain-then-score': [
    // biome-ignore lint/suspicious/noApproximativeNumericConstant: a measurement
    { source: 'Table 23, English, four classes', macroF1: 0.434 },
    { source: 'Table 23, English, three classes', macroF1: 0.6 },
  ],
};

/** A log from elsewhere names no dataset. LIAR's ids and the test split's size give it away. */
function datasetOf({ info, scoredRows }: ReadRun): DatasetName {
  if (info) return info.dataset;
  const isLiar =
    scoredRows.length > 1_100 &&
    scoredRows.length <= 1_283 &&
    scoredRows.every(({ id }) => /^\d+\.json$/.test(id));
  return isLiar ? 'liar-test' : 'other';
}

export function paperFigures(run: ReadRun, tuned: boolean): PaperFigure[] {
  return FIGURES[`${datasetOf(run)} ${run.method}${tuned ? ' tuned' : ''}`] ?? [];
}
