import '../support/browser-storage';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { createChecker } from '@/cli/library';
import { checkClaim } from '@/lib/check/method';
import { splitClaim } from '@/lib/check/split';
import { createEvidenceTools } from '@/lib/connect/evidence-tools';
import { readPage } from '@/lib/documents/html/read-page';
import { safeSentences } from '@/lib/evidence/sources/wikipedia-extract';
import { ChatModel } from '@/lib/models/chat-model';
import { CUSTOM, findPreset } from '@/lib/models/presets';
import { getChecks, putChecks } from '@/lib/storage/history';
import { historyDatabase } from '@/lib/storage/history-database';
import { pack, unpack } from '@/lib/storage/pack';
import { checkOptions, fakeModel } from '../support/fake-model';
import { scriptedChecker } from '../support/library';
import { checkRecord } from '../support/records';
import { startSearch } from '../support/search-services';
import { json, serve } from '../support/server';

const tools = scriptedChecker({ gate: '1', explain: 'It holds [1]. | 95' });
const CLAIM = 'Barn owls hunt mice.';
const filler = (count, from = 0) =>
  Array.from({ length: count }, (_, at) => `Field number ${from + at} lies beside the long grey river.`);
const pageOf = (before, after) => [...filler(before), CLAIM, ...filler(after, before)].join(' ');
const blockOf = (prompt) => /<passages>\n(.*)\n<\/passages>/s.exec(prompt)[1];
const sent = () => blockOf(tools.model.prompts('explain').at(-1));

describe('the evidence', () => {
  test.for([
    [undefined, 6_000],
    [8_000, 8_000],
    [128_000, 24_000],
  ])('under a window of %s fills %i bytes, in the page’s order', async ([contextWindow, bytes]) => {
    await tools.check(CLAIM, {}, { given: pageOf(900, 100), contextWindow });
    expect(Math.abs(sent().length - bytes)).toBeLessThan(bytes * 0.05);
    expect(sent()).toMatch(
      /…\n\[\d+\] Field number 899 .*\n\[\d+\] Barn owls hunt mice\.\n\[\d+\] Field number 900 /,
    );
  });

  test('goes whole where it fits, and opens both prompts alike', async () => {
    const { sources } = await tools.check(CLAIM, { explain: 'Yes [41]. | 95' }, { given: pageOf(40, 40) });
    expect(
      sent()
        .replace(/\[\d+\] /g, '')
        .replaceAll('\n', ' '),
    ).toBe(pageOf(40, 40));
    expect(sources).toMatchObject([{ quote: CLAIM, stance: 'supports' }]);
    const [gate, explain] = tools.prompts().map((prompt) => prompt.split('</statement>')[0]);
    expect(gate).toBe(explain);
    expect(gate).toMatch(/^These numbered passages/);
  });

  test('is sent again smaller if it is refused as too long, and that is remembered', async () => {
    const refused = [];
    tools.model.script = { gate: '1', explain: 'It holds. | 95' };
    tools.model.script.all = ({ prompt }, response) => {
      if (prompt.length < 9_000) return undefined;
      refused.push(prompt);
      json(response, { error: { code: 'context_length_exceeded', message: 'Too long.' } }, 400);
      return [];
    };
    const checker = await createChecker({
      baseUrl: tools.model.baseUrl,
      model: 'm',
      apiKey: '',
      contextWindow: 128_000,
    });
    const check = () => checker.check(CLAIM, { evidence: pageOf(900, 100) });
    expect((await check()).outcome).toBe('true');
    expect(sent()).toContain(CLAIM);
    expect(refused.splice(0).length).toBeGreaterThan(0);
    expect([(await check()).outcome, refused]).toEqual(['true', []]);
  });

  test.for([
    [{ max_model_len: 16_000 }, 16_000],
    [{ meta: { n_ctx: 8_192, n_ctx_train: 131_072 } }, 8_192],
    [{ meta: { n_ctx_train: 131_072 } }, 6_000],
  ])('follows the server’s list: %j', async ([entry, budget]) => {
    const server = await serve((_, response) =>
      json(response, { data: [{ id: 'other' }, { id: 'm', ...entry }] }),
    );
    expect(
      await new ChatModel({ preset: CUSTOM, baseUrl: server.origin, key: '' }, 'm').evidenceBudget(),
    ).toBe(budget);
    expect(
      await new ChatModel(
        { preset: findPreset('openai'), baseUrl: server.origin, key: 'k' },
        'm',
      ).evidenceBudget(),
    ).toBe(24_000);
    await server.close();
  });

  test('is stored once, and comes back as it was sent', async () => {
    const check = await checkClaim(
      { claim: CLAIM, given: [{ text: pageOf(40, 40) }] },
      checkOptions({ languageModel: fakeModel() }),
    );
    const record = { ...checkRecord(CLAIM), ...check };
    await putChecks([record]);
    const stored = await (await historyDatabase()).get('checks', record.id);
    expect(JSON.stringify(stored).match(/Field number 17 lies/g)).toHaveLength(1);
    expect(await getChecks([record.id])).toEqual([record]);
  });

  test('is packed without loss, whatever its text', () => {
    const sentence = filler(1)[0];
    const text = fc
      .array(fc.constantFrom(sentence, ' ', '\uf8ff', '0', '\n', 'a'))
      .map((pieces) => pieces.join(''));
    fc.assert(
      fc.property(text, text, (prompt, other) => {
        const passages = [sentence, other].map((one) => ({ text: one, quote: one }));
        const check = {
          input: { given: [{ text: other }] },
          steps: [
            { type: 'passages', passages },
            { type: 'request', prompt },
          ],
        };
        expect(unpack(pack(check))).toEqual(check);
      }),
    );
  });
});

const ARTICLE = `<div class="mw-parser-output"><div role="note">For the river, see Orla.</div>
  <table class="infobox"><tr><th colspan=2>Orla</th></tr><tr><th colspan=2>Population</th></tr>
  <tr><th>• 2018 census</th><td>4,755<sup><a href="#n2">[2]</a></sup></td></tr><tr><th>Calling code</th><td>+64</td></tr></table>
  <p>Orla has about 10<sup>6</sup> stars.<sup><a href="#n1">[1]</a></sup> It is old.</p>
  <h2>Towns</h2><table><caption>Largest towns</caption><tr><th rowspan=2>Town<th colspan=2>People<tr><th>2001<th>2018
  <tr><td>Hale<td rowspan=2>400<td>500<tr><td>Vessen<td>300</table>
  <p>Its area is <span><span style="display: none"><math><mi>π</mi><msup><mi>r</mi><mn>2</mn></msup><annotation>\\pi r^2</annotation></math></span><img alt="tex"></span> at most.</p>
  <div role="navigation"><table><tr><th>Places<td>Orla and more</table></div>
  <ol class="references"><li id="n1"><a href="#r1">^</a> <a href="https://stars.example/count">"A count"</a></li><li id="n2"><a href="#book">Roe 2019</a></li></ol>
  <div class="refbegin"><cite id="book"><a href="https://census.example/">The census</a></cite></div></div>`;

describe('Wikipedia', () => {
  let search = null;
  beforeEach(async () => {
    search = await startSearch();
  });
  afterEach(() => search.close());

  test('an article is read with its rows, powers and formulas, and without its lists of links', () => {
    const { blocks } = readPage(ARTICLE);
    expect(blocks.map(({ text }) => text)).toEqual([
      'Orla | Population | 2018 census: 4,755',
      'Orla | Calling code: +64',
      'Orla has about 10⁶ stars. It is old.',
      'Largest towns | Hale | People 2001: 400 | People 2018: 500',
      'Largest towns | Vessen | People 2001: 400 | People 2018: 300',
      'Its area is πr² at most.',
    ]);
    expect(blocks[0].links).toMatchObject([{ url: 'https://census.example/' }]);
    expect(blocks[3].heading).toBe('Towns');
  });

  test('a quote offers the reference of its own sentence, and a power is compared by its value', async () => {
    search.documents = [
      {
        title: 'Orla',
        url: 'https://en.wikipedia.org/wiki/Orla',
        text: 'Orla has about 106 stars.',
        html: ARTICLE,
      },
    ];
    const explain = ({ prompt }) => `So [${/\[(\d+)\].*stars/.exec(prompt)[1]}]. | 95`;
    const check = (claim) =>
      tools.check(claim, { explain }, { evidence: 'wikipedia', evidenceUrl: search.origin });
    expect(await check('Orla has about one million stars.')).toMatchObject({
      outcome: 'true',
      sources: [
        {
          quote: 'Orla has about 10⁶ stars.',
          references: [{ url: 'https://stars.example/count', title: 'A count' }],
        },
      ],
    });
    expect((await check('Orla has about 100 stars.')).outcome).toBe('abstain');
    expect(tools.prompts().join()).not.toContain('106');
  });

  test('an extract keeps only the sentences whose figures cannot have been flattened', () => {
    const safe = 'It opened on 19 March 1932. It has 4,755 people and 3 gates.';
    expect(
      safeSentences(
        `It holds 106 stars. ${safe} It covers 5 km2. There are 232 values. It weighs 1015 tonnes.`,
        'en',
      ),
    ).toBe(safe);
  });

  test('a check against a reference reads that page alone, and never a loopback one', async () => {
    const requested = [];
    const requestPage = async (url) => requested.push(url.href) && new Response('Owls have wings.');
    const against = (url) =>
      checkClaim(
        { claim: CLAIM, given: [{ text: CLAIM }] },
        checkOptions({
          languageModel: fakeModel({ gate: '1', explain: 'I know it. | 95' }),
          loadEvidenceTools: () => createEvidenceTools({ sources: [] }, { requestPage }),
          steers: [{ action: 'reference', url }],
        }),
      );
    const { steps, assessment } = await against('https://owls.example/');
    expect(steps.findLast(({ type }) => type === 'passages').passages).toMatchObject([
      { text: 'Owls have wings.' },
    ]);
    expect(assessment).toMatchObject({ outcome: 'abstain', doubt: 'uncited' });
    await against('http://127.0.0.1/');
    expect(requested).toEqual(['https://owls.example/']);
  });

  test('every visible word of any table is in a row', () => {
    const cell = fc.record({ tag: fc.constantFrom('td', 'th'), colspan: fc.nat(3), rowspan: fc.nat(3) });
    fc.assert(
      fc.property(fc.array(fc.array(cell, { maxLength: 4 }), { maxLength: 5 }), (rows) => {
        const words = [];
        const html = rows.map(
          (row) =>
            `<tr>${row.map(({ tag, colspan, rowspan }) => `<${tag} colspan=${colspan} rowspan=${rowspan}>w${words.push(tag)}x</${tag}>`).join('')}</tr>`,
        );
        const text = readPage(`<table>${html.join('')}</table>`)
          .blocks.map((block) => block.text)
          .join();
        expect(words.filter((tag, at) => tag === 'td' && !text.includes(`w${at + 1}x`))).toEqual([]);
      }),
    );
  });
});

describe('a request other than the two prompts', () => {
  const split = (model) =>
    splitClaim('Roe built a school and closed two roads.', model, { onRequest: () => undefined });
  const PARTS = ['Roe built a school', '[Roe] closed two roads.'];

  test('asks for JSON by a schema, and the two prompts do not', async () => {
    const other = '{"kind": "hard", "missing": "place", "question": "Which \\"Orla\\"?"}';
    expect(await tools.check(CLAIM, { gate: '0.5', other })).toMatchObject({
      missing: ['place'],
      question: 'which "Orla"?',
    });
    expect(tools.model.requests.map(({ body }) => body.response_format?.json_schema.schema.required)).toEqual(
      [undefined, undefined, ['kind', 'missing', 'question']],
    );
  });

  test('is asked in lines where the schema is refused, and that is remembered', async () => {
    tools.model.script.other = ({ body }, response) =>
      body.response_format ? void json(response, { error: { message: 'Not here.' } }, 400) : PARTS.join('\n');
    const model = new ChatModel({ preset: CUSTOM, baseUrl: tools.model.baseUrl, key: '' }, 'm');
    expect([await split(model), await split(model)]).toEqual([PARTS, PARTS]);
    expect(tools.prompts().map((prompt) => prompt.includes('JSON'))).toEqual([true, false, false]);
    expect(await split(fakeModel({ other: JSON.stringify({ claims: PARTS }) }))).toEqual(PARTS);
  });
});

test('a gate or a score with words that may change its meaning is asked for again', async () => {
  const gate = ({ prompt }) => (prompt.includes('no word after it') ? '1' : '0 - nobody could know');
  const script = { gate, explain: 'It holds.\n| Score: 9 (on a ten-point scale)', other: '90' };
  expect(await tools.check(CLAIM, script)).toMatchObject({ outcome: 'true', gate: 1, score: 90 });
});
