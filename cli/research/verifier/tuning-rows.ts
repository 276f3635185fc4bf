import { readFileSync } from 'node:fs';
import { citedPage, covered, pageOf } from './pages';
import { type Label, type Page, type Row, textOf } from './row';
import type { Sets } from './sets';

const HEDGES = 'tests/cases/hedges/tuning.jsonl';

function hedgeRows(): Row[] {
  const lines = readFileSync(HEDGES, 'utf8').split('\n').filter(Boolean);
  return lines.map((line) => {
    const { claim, source, label }: { claim: string; source: string; label: string } = JSON.parse(line);
    return { set: 'hedges', text: source, claim, label: label === 'supported' ? label : 'neutral' };
  });
}

/** Each claim once, with its set's own label. No gold sentence helps to choose what is read, but in `fm2-gold`. */
export function tuningRows({ fm2, articles, bump, wice, factcheck }: Sets): Row[] {
  const row = (set: string, claim: string, page: Page, label: Label): Row => ({
    set,
    text: textOf(covered(claim, page)),
    claim,
    label,
  });
  const labelOf = (truth: string): Label => (truth === 'true' ? 'supported' : 'contradicted');
  return [
    ...bump.flatMap(({ article, sound, edited }) => [
      row('bump', sound, pageOf(article), 'supported'),
      row('bump', edited, pageOf(article), 'unsupported'),
    ]),
    ...wice.map(({ claim, page, label }) =>
      row('wice', claim, citedPage(page), label === 'supported' ? label : 'unsupported'),
    ),
    ...fm2.flatMap(({ claim, page, label, gold }) => [
      row(
        'fm2',
        claim,
        pageOf(articles.find(({ title }) => title === page)?.text ?? '', page),
        labelOf(label),
      ),
      { set: 'fm2-gold', text: textOf({ title: page, sentences: gold }), claim, label: labelOf(label) },
    ]),
    ...factcheck.map(({ claim, label, evidence }) =>
      row('factcheck', claim, pageOf(evidence.map(({ text }) => text).join('\n')), labelOf(label)),
    ),
    ...hedgeRows(),
  ];
}
