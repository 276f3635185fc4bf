import { draw } from '@/lib/research/datasets/sample';
import { wordsIn } from '@/lib/text/words';
import type { Sets } from './sets';

type Part = 'training' | 'tuning' | 'reporting';

/** Two texts that share a run of this many words count as one document. */
const RUN = 10;

function partOf(key: string): Part {
  const place = draw(0, key);
  if (place < 0.35) return 'training';
  return place < 0.5 ? 'tuning' : 'reporting';
}

function select(sets: Sets, part: Part): Sets {
  const responseOf = (id: string): string => id.replace(/-.*/, '');
  const tuned = new Set(sets.factcheck.flatMap(({ id }) => (partOf(id) === 'tuning' ? responseOf(id) : [])));
  // A response with a tuning claim gives none to training. The reporting claims stay as they are drawn.
  const claimPart = (id: string): Part =>
    partOf(id) === 'training' && tuned.has(responseOf(id)) ? 'tuning' : partOf(id);
  return {
    fm2: sets.fm2.filter(({ page }) => partOf(page) === part),
    articles: sets.articles.filter(({ title }) => partOf(title) === part),
    bump: sets.bump.filter(({ article }) => partOf(article) === part),
    wice: sets.wice.filter(({ article }) => partOf(article) === part),
    factcheck: sets.factcheck.filter(({ id }) => claimPart(id) === part),
    summedits: [],
    factcg: [],
    symmetric: [],
  };
}

function runsIn(text: string): string[] {
  const words = wordsIn(text.toLowerCase());
  return words.slice(RUN - 1).map((_, at) => words.slice(at, at + RUN).join(' '));
}

const documentsOf = ({ articles, bump, wice, factcheck }: Sets): string[] => [
  ...articles.map(({ text }) => text),
  ...new Set(bump.map(({ article }) => article)),
  ...wice.map(({ page }) => page.join(' ')),
  ...factcheck.flatMap(({ evidence }) => evidence.map(({ text }) => text)),
];

/** Splits by article. The reporting part serves only to keep copies of its documents out of training. */
export function split(sets: Sets): { training: Sets; tuning: Sets } {
  const [training, tuning] = [select(sets, 'training'), select(sets, 'tuning')];
  const held = new Set([tuning, select(sets, 'reporting')].flatMap(documentsOf).flatMap(runsIn));
  const isFree = (text: string): boolean => !runsIn(text).some((run) => held.has(run));
  return {
    tuning,
    training: {
      ...training,
      factcheck: training.factcheck.map((claim) => ({
        ...claim,
        evidence: claim.evidence.filter(({ text }) => isFree(text)),
      })),
      summedits: sets.summedits.filter(({ doc }) => isFree(doc)),
      factcg: sets.factcg.filter(({ doc }) => isFree(doc)),
      symmetric: sets.symmetric.filter(({ evidence }) => isFree(evidence)),
    },
  };
}
