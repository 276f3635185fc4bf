import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { InputError } from '@/lib/documents/decode';
import { csvFile } from '@/lib/sharing/csv';
import { historyFiles, readHistoryFile } from '@/lib/sharing/history-file';
import { markdownOf } from '@/lib/sharing/markdown';
import { claimReviewFile, latestVerdicts } from '@/lib/sharing/own-verdicts';
import { changesIn, readSettingsFile, settingsFile } from '@/lib/sharing/settings-file';
import { shareAddress } from '@/lib/sharing/share-link';
import { messageOf } from '@/lib/wording/failures';
import { checkRecord } from '../support/records';

const SHARING = { keptParameters: ['id'], reviewer: '', prices: {} };

const kept = (claim, result) => ({
  record: checkRecord(claim, result),
  annotation: { note: claim, verdict: 'true', updatedAt: 1 },
});
const read = async (file) => readHistoryFile(new Uint8Array(await file.arrayBuffer())).checks;
const filesOf = (checks, bytes) => historyFiles({ checks, requests: [] }, bytes);

test('any text survives an export, which is split where it would be too large to import', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.string({ unit: 'binary' }), { minLength: 1 }), async (claims) => {
      const checks = claims.map((claim) => kept(claim));
      const files = filesOf(checks, 6000);
      expect(files.every(({ size }) => size <= 6000)).toBe(true);
      expect((await Promise.all(files.map(read))).flat()).toEqual(checks);
    }),
    { numRuns: 30 },
  );
});

test('a file with any byte changed is read or refused with a cause', async () => {
  const bytes = new Uint8Array(await filesOf([kept('Tolls rose.')])[0].arrayBuffer());
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.nat(255), (at, byte) => {
      try {
        expect(
          readHistoryFile(bytes.with(at, byte)).checks.map((check) => markdownOf(check, SHARING)),
        ).toHaveLength(1);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
  );
});

test('a check that was running comes back as interrupted', async () => {
  expect(await read(filesOf([kept('Tolls rose.', { outcome: null })])[0])).toMatchObject([
    { record: { assessment: { failure: { kind: 'interrupted' } } } },
  ]);
});

test.each(['=1+1', '+1', '-1', '@SUM(A1)', '  =1', '\t=1', '=a\nb', '＝1', '\u200b=1'])(
  '%j is no formula in CSV',
  async (claim) => {
    const [row] = Papa.parse(await csvFile([kept(claim)], { prices: {} }).text(), { header: true }).data;
    expect([row.claim, row.note]).toEqual([`'${claim}`, `'${claim}`]);
  },
);

test('CSV gives the card’s outcome and warnings', async () => {
  const text = await csvFile(
    [
      kept('In my opinion, tea is awful.', { signals: { opinion: true } }),
      kept('This video shows the flood.', { signals: { media: ['video'] } }),
    ],
    {
      prices: {},
    },
  ).text();
  expect(Papa.parse(text, { header: true }).data).toMatchObject([
    { outcome: 'false', warnings: expect.stringContaining('like an opinion') },
    { warnings: expect.stringContaining('has not seen') },
  ]);
});

test('Markdown links its sources, and keeps all other text as text', () => {
  const passage = { title: 'A [b](c)', url: 'https://a.example/x y', text: 'So.', quote: 'So.' };
  const markdown = markdownOf(
    kept('# ![x](https://t.example) <b>', { passages: [passage], explanation: '[1 supports]' }),
    SHARING,
  );
  expect(markdown).toContain(String.raw`> \# !\[x\](https\://t.example) \<b\>`);
  expect(markdown).toContain(
    String.raw`- \[1\] [A \[b\](c)](<https://a.example/x%20y#:~:text=So.>), supports: “So.”`,
  );
});

test.each([
  [{ band: { low: 70, high: 20 } }, 'settings.band'],
  [{ prompts: { gate: 'No placeholder' } }, '{statement}'],
  [{ connections: { custom: { baseUrl: 'javascript:alert(1)', model: 'x' } } }, 'cannot have'],
])('the settings %j are refused', async (settings, cause) => {
  const file = Buffer.from(JSON.stringify({ format: 'caveat-settings', version: 1, settings }));
  expect(await Promise.resolve(file).then(readSettingsFile).catch(messageOf)).toContain(cause);
});

test('nothing that is made for sharing holds an address’s secrets', async () => {
  const page = {
    url: 'https://u:secret@news.example/a?id=7&preview_token=secret#access_token=secret',
    title: 'A',
  };
  const check = {
    record: checkRecord('Owls hunt.', {}, { page }),
    annotation: { verdict: 'true', note: '', updatedAt: 1 },
  };
  for (const text of [
    markdownOf(check, SHARING),
    await csvFile([check], SHARING).text(),
    await claimReviewFile([check], SHARING).text(),
  ]) {
    expect(text).toContain('https://news.example/a?id=7#:~:text=');
    expect(text).not.toContain('secret');
  }
  expect(shareAddress({ ...page, canonical: 'https://news.example/watch?v=1' }, SHARING)).toBe(
    'https://news.example/watch?v=1',
  );
  expect(shareAddress({ ...page, canonical: page.url }, SHARING)).toBe('https://news.example/a?id=7');
});

test('SearXNG’s tokens stay out of the settings export, and outlive its import', async () => {
  const settings = { searxngUrl: 'https://search.example/?tokens=secret', connections: {}, prices: {} };
  const text = await settingsFile(settings).text();
  expect(text).not.toContain('secret');
  expect(changesIn(readSettingsFile(Buffer.from(text)), settings)).toEqual({});
});

test('ClaimReview gives a claim’s latest verdict, with the sources that the user stands by', async () => {
  const quotes = ['a', 'b'].map((name) => ({ url: `https://${name}.example/`, stance: 'contradicts' }));
  const judged = (verdict, updatedAt, accepted) => {
    const record = checkRecord('Owls hunt.');
    return {
      record: { ...record, assessment: { ...record.assessment, outcome: 'false', quotes } },
      annotation: { verdict, updatedAt, accepted },
    };
  };
  const citations = async (...checks) =>
    JSON.parse(await claimReviewFile(latestVerdicts(checks), SHARING).text()).map(
      ({ citation }) => citation.length,
    );
  expect(await citations(judged('true', 2), judged('false', 1))).toEqual([0]);
  expect(await citations(judged('false', 2))).toEqual([2]);
  expect(await citations(judged('true', 2, [quotes[1].url]))).toEqual([1]);
});

test('Markdown gives the day on which the reader made the check', () => {
  const zone = process.env.TZ;
  process.env.TZ = 'Pacific/Auckland';
  const markdown = markdownOf(
    { record: checkRecord('Owls hunt.', {}, { createdAt: Date.UTC(2026, 0, 1, 20) }), annotation: null },
    SHARING,
  );
  if (zone) process.env.TZ = zone;
  else delete process.env.TZ;
  expect(markdown).toContain('2026-01-02');
});
