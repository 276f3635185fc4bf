import { msg, t } from '@/lib/locale/translate';
import { truthOf } from '../datasets/labels';
import { type Interval, shareInterval } from '../metrics/classification';
import type { ScoredRow } from '../runs/run-reader';
import { percent, type Section } from './section';

export interface Share {
  count: number;
  of: number;
  share: number;
  interval: Interval;
}

const SHARE_NAMES = {
  articleFound: msg('Right article found'),
  sentenceRead: msg('Deciding sentence read'),
  answered: msg('True or false claims answered'),
  right: msg('Answers that are right'),
  falseCalledTrue: msg('False claims called true'),
  unprovenAbstained: msg('No verdict on “not enough evidence”'),
  corrected: msg('False claims given a correction'),
  correctionMatches: msg('Corrections that match the dataset’s'),
};

const MISS_NAMES = {
  search: msg('Missed in the search: the article was not found'),
  ranking: msg('Missed in the ranking: the deciding sentence was not read'),
  reading: msg('Missed in the reading: no verdict'),
  wrong: msg('Wrong verdicts'),
};

/** A run of `caveat` from claim to verdict. A share is null where the dataset cannot tell it. */
export interface Stages extends Record<keyof typeof SHARE_NAMES, Share | null> {
  /** Each claim with no right verdict, under the first stage that failed it. A wrong verdict is always under `wrong`. */
  misses: Record<keyof typeof MISS_NAMES, { id: string; statement: string }[]>;
}

const MOST_LISTED = 8;

function shareOf(all: ScoredRow[], holds: (scored: ScoredRow) => boolean | null | undefined): Share | null {
  const count = all.filter(holds).length;
  const share = count / all.length;
  return all.length > 0 ? { count, of: all.length, share, interval: shareInterval(share, all.length) } : null;
}

function missOf({ verdict, label, reached }: ScoredRow): keyof typeof MISS_NAMES | null {
  if (verdict !== null) return verdict === truthOf(label) ? null : 'wrong';
  if (reached?.article === false) return 'search';
  return reached?.sentence === false ? 'ranking' : 'reading';
}

/** A failed row counts as not answered. */
export function stagesOf(scoredRows: ScoredRow[]): Stages {
  const labelled = scoredRows.filter(({ label }) => truthOf(label) !== null);
  const missed = (stage: keyof typeof MISS_NAMES): Stages['misses']['wrong'] =>
    labelled
      .filter((scored) => scored.status !== 'failed' && missOf(scored) === stage)
      .map(({ id, statement }) => ({ id, statement }));
  return {
    articleFound: shareOf(
      scoredRows.filter(({ reached }) => typeof reached?.article === 'boolean'),
      ({ reached }) => reached?.article,
    ),
    sentenceRead: shareOf(
      scoredRows.filter(({ reached }) => reached),
      ({ reached }) => reached?.sentence,
    ),
    answered: shareOf(labelled, ({ verdict }) => verdict !== null),
    right: shareOf(
      labelled.filter(({ verdict }) => verdict !== null),
      ({ verdict, label }) => verdict === truthOf(label),
    ),
    falseCalledTrue: shareOf(
      labelled.filter(({ label }) => !truthOf(label)),
      ({ verdict }) => verdict,
    ),
    unprovenAbstained: shareOf(
      scoredRows.filter(({ label }) => label === 'not-enough-evidence'),
      ({ status }) => status === 'abstained',
    ),
    corrected: shareOf(
      scoredRows.filter(({ corrected }) => corrected),
      ({ corrected }) => corrected !== 'none',
    ),
    correctionMatches: shareOf(
      scoredRows.filter(({ corrected = 'none' }) => corrected !== 'none'),
      ({ corrected }) => corrected === 'matches',
    ),
    misses: {
      search: missed('search'),
      ranking: missed('ranking'),
      reading: missed('reading'),
      wrong: missed('wrong'),
    },
  };
}

export function stageSections(stages: Stages | null): Section[] {
  if (!stages) return [];
  const rows = Object.entries(SHARE_NAMES).flatMap(([key, name]) => {
    const found = stages[key as keyof typeof SHARE_NAMES];
    if (!found) return [];
    return [
      [
        t(name),
        t('{count} of {total}', { count: found.count, total: found.of }),
        `${percent(found.share)} (${found.interval.map(percent).join('–')})`,
      ],
    ];
  });
  // Without a search to trace, the worst mistakes already list what went wrong.
  const misses = Object.entries(stages.sentenceRead ? MISS_NAMES : {}).map(([key, name]) => {
    const all = stages.misses[key as keyof typeof MISS_NAMES];
    const examples = all
      .slice(0, MOST_LISTED)
      .map(({ id, statement }) => `${id}: ${statement.replace(/\s+/g, ' ')}`);
    return { title: `${t(name as string)} (${all.length})`, notes: [], examples };
  });
  const table = [['', t('Statements'), t('Share, with Wilson’s 95% interval')], ...rows];
  return [{ title: t('From claim to verdict'), notes: [], table }, ...misses];
}
