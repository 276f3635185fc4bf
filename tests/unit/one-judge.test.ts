import { describe, expect, test } from 'vitest';
import { reviewJson } from '@/cli/review-json';
import { checkClaim } from '@/lib/check/method';
import { DEFAULT_RULE } from '@/lib/check/rule';
import { createEvidenceTools } from '@/lib/connect/evidence-tools';
import { draftOfText } from '@/lib/documents/drafts/read-draft';
import { checkSentence } from '@/lib/review/check-sentence';
import { CitedPapers } from '@/lib/review/cited-papers';
import { claimsOf } from '@/lib/review/claims';
import { OwnSources } from '@/lib/review/own-sources';
import { reviewSummary } from '@/lib/review/wording';
import { checkOptions, fakeModel } from '../support/fake-model';

/** Takes "confirmed" and "took" for support, and "denied" for the opposite. Of what "Posts" say it is unsure. */
const entailmentModel = {
  read: async (text) => ({
    supports: text.includes('Posts') ? 0.6 : Number(/confirmed|took/.test(text)),
    contradicts: Number(text.includes('denied')),
  }),
};

function checkerWith(changes) {
  const options = checkOptions(changes);
  return {
    options,
    ruleFor: () => ({ rule: options.rule }),
    check: (claim, control) => checkClaim(claim, { ...options, ...control }),
  };
}

/** The line of JSON for a sentence that links to each of these pages. Null stands for a dead link. */
async function reviewed(sentence, pages, changes = { entailmentModel }) {
  const [first, ...rest] = sentence.split(' ');
  const links = pages.map((_, at) => `[${rest[at]}](https://a.example/${at})`);
  const [claim] = await claimsOf(
    draftOfText([first, ...links, ...rest.slice(pages.length)].join(' '), 'a.md'),
  );
  const dead = { document: null, doubt: { kind: 'network', code: 'page-unreachable', params: {} } };
  const take = async (url) =>
    pages[url.at(-1)] ? { document: { url, text: pages[url.at(-1)] }, doubt: null } : dead;
  const checker = checkerWith(changes);
  const finding = await checkSentence(claim, {
    pages: { take },
    papers: new CitedPapers(checker, []),
    sources: new OwnSources([], 'en'),
    checker,
  });
  return {
    ...reviewJson(claim, finding, checker, new Map(), () => []),
    summary: reviewSummary([{ claim, finding }]),
  };
}

const CLAIM = 'The Orla Bridge opened in 1931.';
const [YES, NO, OTHER] = [
  'It is confirmed that the Orla Bridge opened in 1931.',
  'It is denied that the Orla Bridge opened in 1931.',
  // A shorter page on another subject would be unreadable.
  'Owls hunt mice. '.repeat(130),
];

describe('a review and the card agree', () => {
  test.for([
    ['backed', CLAIM, YES],
    ['contradicted', CLAIM, NO],
    ['not-found', CLAIM, OTHER],
    // The same words, with no support from the model.
    ['partly', CLAIM, `${CLAIM} It is grey.`],
    ['partly', CLAIM, 'Posts confirmed that the Orla Bridge opened in 1931.'],
    [
      'partly',
      'The Orla Bridge has 6 lanes.',
      'It is confirmed that the Orla Bridge has 4 lanes.\n\nIt is grey.\n\nThe town has 6 schools.',
    ],
    [
      'misattributed',
      'Eva Doe said “we are proud of it”.',
      'It is confirmed. “We are proud of it,” said Ada Roe.',
    ],
    ['misspelt', 'The mayor is Steven Roe.', 'It is confirmed that the mayor is Stephen Roe.'],
    ['hedged', 'Roe took the money.', 'Roe allegedly took the money.'],
    ['misquoted', 'Roe said “we are ashamed of it”.', 'It is confirmed that Roe said “we are proud of it”.'],
  ])('%s: %s (%#)', async ([finding, claim, page]) => {
    const line = await reviewed(claim, [page]);
    const { assessment } = await checkerWith({ entailmentModel }).check({ claim, given: [{ text: page }] });
    const outcome = { backed: 'true', contradicted: 'false' }[finding] ?? 'abstain';
    expect([line.finding, line.outcome, assessment.outcome]).toEqual([finding, outcome, outcome]);
    expect(line.links[0].support === 'backed').toBe(outcome === 'true');
    expect(line.links[0]).not.toHaveProperty('byWording');
  });

  test.for(
    ['0', '0.5', '1'].flatMap((gate) =>
      ['', '[1 supports]', '[1 contradicts]'].flatMap((cited) =>
        [5, 50, 95].map((score) => [gate, cited, score]),
      ),
    ),
  )('with a language model that says %s, “%s” and %i', async ([gate, cited, score]) => {
    const languageModel = fakeModel({ gate, explain: `I read it ${cited}. | ${score}` });
    const { outcome, links } = await reviewed(CLAIM, [CLAIM], { languageModel });
    const verdict = { '1 [1 supports] 95': 'true', '0 [1 contradicts] 5': 'false' }[
      `${gate} ${cited} ${score}`
    ];
    expect(outcome).toBe(verdict ?? 'abstain');
    expect({ backed: 'true', contradicted: 'false' }[links[0].support]).toBe(verdict);
  });
});

test.for([
  ['backed', 'true', [YES, OTHER], ['backed', 'not-found']],
  ['backed', 'true', [null, YES], ['unreadable', 'backed']],
  ['contradicted', 'false', [YES, NO], ['backed', 'contradicted']],
  ['unreadable', 'abstain', [OTHER, null], ['not-found', 'unreadable']],
])('a sentence with several links is %s: case %#', async ([finding, outcome, pages, supports]) => {
  expect(await reviewed(CLAIM, pages)).toMatchObject({
    finding,
    outcome,
    links: supports.map((support) => ({ support })),
  });
});

test('two links that each give a half back a sentence together', async () => {
  const pages = [
    'It is confirmed that the Orla Bridge opened in 1931.',
    'It is confirmed that the Orla Bridge has 4 lanes.',
  ];
  expect(await reviewed('The Orla Bridge, with 4 lanes, opened in 1931.', pages)).toMatchObject({
    finding: 'backed',
    outcome: 'true',
    links: [
      { support: 'partly', part: '4' },
      { support: 'partly', part: '1931' },
    ],
  });
});

test.for([
  ['backed', ', a rise of 25%.'],
  ['arithmetic', ', a rise of 35%.'],
  ['partly', ', and 10 ferries were sold.'],
])('a page need not give the writer’s own sum: %s for “%s”', async ([finding, rest]) => {
  const page = 'It is confirmed that crossings rose from 40 to 50.';
  expect((await reviewed(`Daily crossings rose from 40 to 50${rest}`, [page])).finding).toBe(finding);
});

test('a sentence with no link is contradicted by a search, and not by memory', async () => {
  const sources = [{ id: 'Search', search: async () => [{ text: NO }] }];
  const searching = {
    entailmentModel,
    searchMode: 'always',
    loadEvidenceTools: () => createEvidenceTools({ sources }),
  };
  expect(await reviewed(CLAIM, [], searching)).toMatchObject({
    finding: 'contradicted',
    summary: 'Problems: 1. Backed: 0. Unsourced: 0.',
  });
  expect(await reviewed(CLAIM, [], { languageModel: fakeModel() })).toMatchObject({
    outcome: 'false',
    finding: 'unsourced',
  });
});

test('a chosen error rate holds for a link', async () => {
  const languageModel = fakeModel({ gate: '1', explain: 'Yes [1 supports]. | 70' });
  const under = (least) => {
    const bound = { oneIn: 10, weights: [0, 0, 1, 0], least: { true: least, false: 1 }, answers: 0.5 };
    return reviewed(CLAIM, [CLAIM], { languageModel, rule: { ...DEFAULT_RULE, bound } });
  };
  expect(await under(0.3)).toMatchObject({ finding: 'backed', wrongAtMostOneIn: 10 });
  expect(await under(0.9)).toMatchObject({
    outcome: 'abstain',
    links: [{ support: 'not-checked', cause: expect.stringContaining('error rate') }],
  });
});

test('code checks names whichever model judged, and gives the right spelling', async () => {
  const languageModel = fakeModel({ gate: '1', explain: 'Yes [1 supports]. | 95' });
  expect(
    await reviewed('The mayor is Steven Roe.', ['The mayor is Stephen Roe.'], { languageModel }),
  ).toMatchObject({
    outcome: 'abstain',
    finding: 'misspelt',
    correction: 'The mayor is Stephen Roe.',
    links: [{ support: 'partly', part: 'Steven' }],
  });
  expect(
    await reviewed(
      'Eva Doe said “we are proud of it”.',
      ['Ada Roe smiled. “We are proud of it,” she said.'],
      { languageModel },
    ),
  ).toMatchObject({
    finding: 'misattributed',
    links: [{ support: 'partly', quote: 'Ada Roe smiled. “We are proud of it,” she said.' }],
  });
});

test('a figure under another year’s column backs nothing', async () => {
  const row = 'Alby confirmed | 2022: 410 | 2023: 520';
  const findingOf = async (ships) => (await reviewed(`Alby had ${ships} ships in 2023.`, [row])).finding;
  expect([await findingOf(520), await findingOf(410)]).toEqual(['backed', 'partly']);
});
