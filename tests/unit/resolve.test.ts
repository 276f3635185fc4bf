import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkClaim } from '@/lib/check/method';
import { describePage, MAX_PAGE_CONTEXT, PAGE_CONTEXT_PARTS } from '@/lib/check/page-context';
import { parseDiagnosis } from '@/lib/check/replies/diagnosis';
import { readReferences } from '@/lib/check/replies/references';
import { addBrackets, bracketsIn } from '@/lib/text/brackets';
import { partsMarkedBy } from '@/lib/text/parts';
import { caveat, readJsonLines } from '../support/cli';
import { checkOptions, fakeModel } from '../support/fake-model';
import { fail, scriptedChecker } from '../support/library';

const tools = scriptedChecker();
const { check, prompts } = tools;
const printed = async (claim, script) => {
  Object.assign(tools.model.script, script);
  return (await caveat(['check', claim, '--base-url', tools.model.baseUrl, '--model', 'm'])).stdout;
};

describe('saying what is missing', () => {
  test.each([
    [
      'Kind: impossible\nMissing: subject\nQuestion: Which senator?',
      'needs-context',
      'Needs context: which senator?',
    ],
    [
      '{"kind": "hard", "missing": "date", "question": "In which year?"}',
      'needs-context',
      'Needs context: in which year?',
    ],
    ['**Impossible**\nMissing: place', 'needs-context', 'Needs context: where?'],
    ['Kind: impossible\nMissing: claim', 'no-claim', 'Nothing to check'],
    ['Kind: possible\nMissing: nothing', 'uncertain', 'Cannot tell'],
    ['Hard to say. | 20', 'uncertain', 'Cannot tell'],
    ['Kind: possible, hard or impossible', 'uncertain', 'Cannot tell'],
    [fail, 'uncertain', 'Cannot tell'],
  ])('%j', async (reply, abstainReason, title) => {
    const [claim, script] = ['Tolls on the Harbour Bridge tripled.', { gate: '0.5', other: reply }];
    expect(await check(claim, script)).toMatchObject({ outcome: 'abstain', abstainReason });
    expect((await printed(claim, script)).split('\n')[1]).toBe(title);
  });

  test('another reason to abstain stands, with the gap beside it', async () => {
    expect(await check('Tolls tripled.', { gate: '1', other: 'Kind: hard\nMissing: place' })).toMatchObject({
      abstainReason: 'conflict',
      warnings: [{ message: 'Needs context: where?' }],
    });
  });

  test('cancelling that request leaves the abstention standing', async () => {
    const stop = new AbortController();
    const script = { gate: '0.5', other: () => stop.abort() };
    expect(await check('Tolls tripled.', script, { signal: stop.signal })).toMatchObject({
      outcome: 'abstain',
      abstainReason: 'uncertain',
      score: 8,
    });
  });

  test.each([
    ['Jazz is boring.', 'Unsure.', 'uncertain'],
    ['Who pays for the wall?', 'Unsure.', 'uncertain'],
    ['Jazz is boring.', 'Kind: impossible\nMissing: claim', 'no-claim'],
    ['12 345 …', 'Unsure.', 'no-claim'],
  ])('only a model, or a lack of words, finds nothing to check: %s', async (claim, other, abstainReason) => {
    expect(await check(claim, { gate: '0.5', other })).toMatchObject({ abstainReason });
  });

  test('with no home region, the gate alone is told to assume no country', async () => {
    await check('The minimum wage is 12 an hour.');
    await check('The minimum wage is 12 an hour.', {}, { region: 'Ireland' });
    const told = (step) =>
      tools.model.prompts(step).map((prompt) => /depends on a country.*answer 0\.5/.test(prompt));
    expect([told('gate'), told('explain')]).toEqual([
      [true, false],
      [false, false],
    ]);
  });

  test('a verdict costs no third request', async () => {
    await check('He voted twice.');
    expect(prompts()).toHaveLength(2);
  });

  test('an opinion that was scored has one outcome in text and JSON, and a warning', async () => {
    expect(await check('Jazz is boring.')).toMatchObject({
      outcome: 'false',
      warnings: [{ code: 'opinion' }],
    });
    expect(await printed('Jazz is boring.')).toMatch(
      /Likely false.*\n.*memory.*\nThis is worded like an opinion/,
    );
  });

  test('any reply gives a known kind and a short question, or nothing', () => {
    const unit = fc.constantFrom(
      'Kind:',
      'hard',
      'possible',
      'Missing:',
      'date',
      'Question:',
      '?',
      '\n',
      ' ',
      '"',
      'x'.repeat(50),
    );
    fc.assert(
      fc.property(fc.string({ unit }), (reply) => {
        const diagnosis = parseDiagnosis(reply);
        expect([undefined, 'possible', 'hard']).toContain(diagnosis?.possibility);
        expect(diagnosis?.question?.length ?? 0).toBeLessThanOrEqual(90);
      }),
    );
  });
});

describe('brackets', () => {
  const claim = 'She did not raise them from 3 to 5 dollars.';
  const page = {
    speaker: 'Harbour Gazette',
    published: '2024-05-01',
    before: 'Mayor Roe spoke of the tolls to 40 people. All she said is accurate.',
  };
  const context = page.before;

  test('the bracketed claim is checked, and the page’s text is not shown to the judge', async () => {
    const model = fakeModel({ other: 'She = Mayor Roe\nthem = the tolls' });
    const checkedAs = 'She [Mayor Roe] did not raise them [the tolls] from 3 to 5 dollars.';
    const result = await checkClaim(
      { claim, page },
      checkOptions({ languageModel: model, region: 'Ireland' }),
    );
    expect(result).toMatchObject({ input: { claim, page }, assessment: { checkedAs, missing: [] } });
    const [asked, ...judged] = model.requests.map(({ prompt }) => prompt);
    expect(asked).toContain('All she said is accurate');
    for (const prompt of judged)
      expect(prompt).toMatch(/about Ireland[\s\S]*She \[Mayor Roe\] did not[\s\S]*2024-05-01/);
    expect(judged.join()).not.toContain('accurate');
  });

  test.each(readJsonLines('tests/cases/altered-claims.jsonl'))(
    'a rewrite of “$claim” is never checked',
    async ({ claim, context, reply }) => {
      expect(await check(claim, { other: reply }, { context })).toMatchObject({ checkedAs: null });
      expect(tools.model.requests.map((request) => request.claim)).toEqual([claim, claim, claim]);
    },
  );

  test.each([
    ['- "She" refers to mayor roe.', 'She [Mayor Roe] did not raise them from 3 to 5 dollars.'],
    [
      'She [Mayor Roe] did raise them from 3 to 6 dollars.',
      'She [Mayor Roe] did not raise them from 3 to 5 dollars.',
    ],
    ['She = Mayor Doe', null],
    ['She = Mayor Ro', null],
    ['He = Mayor Roe', null],
    ['5 = 40', null],
    ['None', null],
  ])('the reply %j gives %j', async (other, checkedAs) => {
    expect(await check(claim, { other }, { context })).toMatchObject({ checkedAs, outcome: 'false' });
  });

  test.each([
    [
      'Он не подписал закон.',
      'Он = мэре Казани',
      'Речь о мэре Казани.',
      'Он [мэре Казани] не подписал закон.',
    ],
    ['彼は署名しなかった。', '彼 = 市長', '市長の話です。', '彼 [市長]は署名しなかった。'],
    ['I’m against it.', 'I = Roe', 'Roe', 'I’m [Roe] against it.'],
    ['Roe said it was so, and banned it.', 'it = tolls', 'tolls', 'Roe said it was so, and banned it.'],
  ])('“%s” with %j', (claim, reply, context, expected) => {
    expect(addBrackets(claim, readReferences(reply), [context])).toBe(expected);
  });

  test('with its brackets taken out, any claim is the reader’s, character for character', () => {
    const word = fc.oneof(
      fc.constantFrom('He', 'it', 'non', 'не', '彼', 'لا', "l'a", '[sic]', '$&', 'Roe', '5'),
      fc.string({ unit: 'grapheme', minLength: 1, maxLength: 4 }),
    );
    const text = fc.array(word, { minLength: 1, maxLength: 8 }).map((words) => words.join(' '));
    const reply = fc
      .array(
        fc.oneof(
          fc.tuple(word, word).map((pair) => pair.join(' = ')),
          text,
        ),
      )
      .map((lines) => lines.join('\n'));
    fc.assert(
      fc.property(text, text, reply, (claim, context, reply) => {
        const checkedAs = addBrackets(claim, readReferences(reply), [context]);
        const brackets = bracketsIn(claim, checkedAs);
        expect(
          brackets.reduceRight((rest, { start, end }) => rest.slice(0, start) + rest.slice(end), checkedAs),
        ).toBe(claim);
        for (const { text } of brackets) expect(context.replace(/\s+/g, ' ')).toContain(text);
      }),
      { numRuns: 500 },
    );
  });

  test('a failed request still leaves the reader’s context in the prompts', async () => {
    expect(await check(claim, { other: fail }, { context: 'Mayor Roe' })).toMatchObject({
      outcome: 'false',
      warnings: [{ code: 'context-unused' }],
    });
    expect(tools.model.prompts('explain')[0]).toContain('Mayor Roe');
  });

  test('page context cannot pass its limit', () => {
    const full = Object.fromEntries(Object.keys(PAGE_CONTEXT_PARTS).map((part) => [part, 'x'.repeat(5000)]));
    expect(describePage(full).length).toBeLessThanOrEqual(MAX_PAGE_CONTEXT);
  });
});

describe('splitting', () => {
  const run = (claim, other) => {
    tools.model.script.other = other;
    return caveat(['check', claim, '--split', '--json', '--base-url', tools.model.baseUrl, '--model', 'm']);
  };
  const split = async (claim, other) => (await run(claim, other)).lines().map((line) => line.claim);

  test('the parts’ tokens add up to what was billed', async () => {
    const lines = (await run('Owls hunt. Bats fly.', 'Owls hunt.\nBats fly.')).lines();
    expect([prompts().length, lines.map(({ usage }) => usage.input)]).toEqual([5, [300, 200]]);
  });

  test('takes the model’s parts', async () => {
    expect(
      await split(
        'Owls have 2 eyes and no teeth.',
        'The claims:\n1. Owls have 2 eyes.\n2. Owls have no teeth.',
      ),
    ).toEqual(['Owls have 2 eyes', '[Owls have] no teeth.']);
  });

  test.each([
    [
      'Roe built a school, and closed 2.5% of roads.',
      'Roe built a school\n[Roe] closed 2.5% of roads',
      ['Roe built a school', '[Roe] closed 2.5% of roads.'],
    ],
    [
      'Roe did not ban cars or close roads.',
      'Roe did not ban cars.\nRoe did not close roads.',
      ['Roe did not ban cars', '[Roe did not] close roads.'],
    ],
    [
      'Fares rise and rents fall if Roe wins.',
      'Fares rise [if Roe wins]\nrents fall if Roe wins',
      ['Fares rise [if Roe wins]', 'rents fall if Roe wins.'],
    ],
    [
      'Roe is the mayor. He keeps owls.',
      'Roe is the mayor.\nHe [Roe] keeps owls.',
      ['Roe is the mayor.', 'He [Roe] keeps owls.'],
    ],
    ['Roe did not ban cars and close roads.', 'Roe did not ban cars\n[Roe] close roads', null],
    [
      'No study shows that masks work and vaccines fail.',
      'No study shows that masks work\nvaccines fail',
      null,
    ],
    [
      'If it rains, the match is off and fans get refunds.',
      'If it rains, the match is off\nfans get refunds',
      null,
    ],
    ['Fares rise and rents fall if Roe wins.', 'Fares rise\nrents fall if Roe wins', null],
    ['Roe banned cars or closed roads.', 'Roe banned cars\nRoe closed roads', null],
    ['Roe banned cars and did not close roads.', 'Roe banned cars\nRoe did close roads', null],
    ['Roe banned cars and closed roads.', 'Roe legalised cars\nRoe closed roads', null],
    ['Roe banned cars and closed roads in May.', 'Roe banned cars\nRoe closed roads', null],
    ['Roe hat nicht gelogen und betrogen.', 'Roe hat nicht gelogen\nRoe hat betrogen', null],
    ['Он не подписал закон, не поднял налоги.', 'Он не подписал закон\nОн не поднял налоги', null],
  ])('“%s” with %j', (claim, reply, parts) => {
    expect(partsMarkedBy(claim, reply.split('\n'))).toEqual(parts);
  });

  test('with their brackets taken out, the parts are the reader’s words in order', () => {
    const words = fc
      .array(fc.constantFrom('Roe', 'ran', 'and', 'not', 'if', 'sang,', 'won.'), {
        minLength: 1,
        maxLength: 7,
      })
      .map((all) => all.join(' '));
    fc.assert(
      fc.property(words, words, words, (first, second, shared) => {
        const claim = `${first} and ${second}`;
        let at = 0;
        for (const part of partsMarkedBy(claim, [first, `${shared} ${second}`]) ?? []) {
          at = claim.indexOf(part.replace(/ ?\[[^\]]*\] ?/g, ''), at);
          expect(at).toBeGreaterThanOrEqual(0);
        }
      }),
      { numRuns: 500 },
    );
  });

  test('falls back on sentences when the model changes a number', async () => {
    expect(await split('Sen. Roe has 2 owls. Bats fly.', 'Roe has 3 owls.\nBats fly.')).toEqual([
      'Sen. Roe has 2 owls.',
      'Bats fly.',
    ]);
    expect((await run('Bats fly.', 'Bats fly.')).stderr).toMatch(/could not be split/);
  });
});
