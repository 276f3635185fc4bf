import { decodeText } from '@/lib/documents/decode';
import { readJsonRows } from '@/lib/documents/tables/json-rows';
import { textField } from '@/lib/documents/tables/row';
import { wordsIn } from '@/lib/text/words';
import { type Dataset, readDataset } from './dataset';
import { downloadDataset } from './download';
import { truthOf } from './labels';
import { downloadLiarNew } from './liar-new';
import { sample } from './sample';

export const TRIAL_SIZE = 120;

/** The authors' development claims, at a fixed commit. */
const FOOL_ME_TWICE_URL =
  'https://raw.githubusercontent.com/google-research/fool-me-twice/eebcb7a3ea6c486542dc292fb783ee6a0dad4b08/dataset/dev.jsonl';

/** Its writers had the article open, so a claim is kept only if it names its subject. */
async function foolMeTwice(): Promise<Dataset> {
  const bytes = await downloadDataset('Fool Me Twice', FOOL_ME_TWICE_URL);
  const titles = readJsonRows(decodeText(bytes)).map((row) =>
    textField(row, 'wikipedia_page')?.replace(/ \(.*/, ''),
  );
  const { name, statements } = readDataset(bytes, 'dev.jsonl');
  const namesSubject = (statement: string, title?: string): boolean =>
    !title || wordsIn(title).some((word) => word.length > 3 && statement.includes(word));
  return { name, statements: statements.filter(({ statement }, at) => namesSubject(statement, titles[at])) };
}

/** Where a trial's claims come from. A search could find LIAR-New's only at the fact-checker that rated them. */
export function trialSource(searching: boolean): { title: string; download(): Promise<Dataset> } {
  return searching
    ? { title: 'Fool Me Twice', download: foolMeTwice }
    : { title: 'LIAR-New', download: async () => readDataset(await downloadLiarNew(), 'LIAR-New') };
}

/** Up to `size` claims, true and false in turn, so that a test that is stopped early is balanced too. */
export function evenSample({ name, statements }: Dataset, size: number): Dataset {
  const [trues = [], falses = []] = [true, false].map((wanted) =>
    sample(
      statements.filter(({ label }) => truthOf(label) === wanted),
      size / 2,
    ),
  );
  return {
    name,
    statements: trues.slice(0, falses.length).flatMap((own, at) => [own, falses[at] as typeof own]),
  };
}
