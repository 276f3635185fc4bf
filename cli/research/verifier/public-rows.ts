import type { Chance } from './chance';
import { citedPage, covered, overlap, pageOf } from './pages';
import { type Label, type Page, type Row, textOf } from './row';
import type { Sets } from './sets';

/** Below this share of a sound claim's words, the sentences read probably lack what bears it out. */
const ENOUGH_OVERLAP = 0.6;
const FACTCG_PAIRS = 170;
const SYMMETRIC_ROWS = 240;
const EDITS_OF_A_KIND = 2;

/** A claim is read with its gold sentences, as one result of a search, and with what its words alone find. */
function foolMeTwice({ fm2, articles }: Sets, chance: Chance): Row[] {
  const pages = articles.map(({ title, text }) => pageOf(text, title));
  return fm2.flatMap(({ claim, label: truth, page: title, gold }) => {
    const page = pages.find((page) => page.title === title);
    if (!page) return [];
    const label: Label = truth === 'true' ? 'supported' : 'contradicted';
    const row = (label: Label, ...read: Page[]): Row => ({ set: 'fm2', text: textOf(...read), claim, label });
    const goldIn = (read: Page): number => gold.filter((text) => textOf(read).includes(text)).length;
    const seed = page.sentences.flatMap((sentence, at) =>
      gold.some((text) => text.includes(sentence) || sentence.includes(text)) ? at : [],
    );
    const [seeded, found] = [covered(claim, page, seed), covered(claim, page)];
    const stray = chance
      .shuffle(pages.filter((other) => other !== page))
      .slice(0, 8)
      .map((other) => covered(claim, other))
      .map((other) => ({ ...other, sentences: other.sentences.slice(0, 1) }))
      .reduce((best, other) => (overlap(claim, textOf(other)) > overlap(claim, textOf(best)) ? other : best));
    const rows = [row(label, ...chance.shuffle([{ title, sentences: gold }, stray]))];
    if (goldIn(seeded) === gold.length) rows.push(row(label, seeded));
    // Where most of the claim's words are there, a sentence that is not marked as gold may decide.
    if (goldIn(found) === 0 && overlap(claim, textOf(found)) < ENOUGH_OVERLAP)
      rows.push(row('neutral', found));
    return rows;
  });
}

function bump(sets: Sets): Row[] {
  return sets.bump.flatMap(({ article, sound, edited }): Row[] => {
    const read = (claim: string): string => textOf(covered(claim, pageOf(article)));
    const wrong: Row = { set: 'bump', text: read(edited), claim: edited, label: 'unsupported' };
    if (overlap(sound, read(sound)) < ENOUGH_OVERLAP) return [wrong];
    return [wrong, { set: 'bump', text: read(sound), claim: sound, label: 'supported' }];
  });
}

function wice(sets: Sets): Row[] {
  return sets.wice.flatMap(({ claim, label, page: lines, gold }): Row[] => {
    const page = citedPage(lines);
    const seed = gold.toSorted((a, b) => a.length - b.length)[0] ?? [];
    const text = textOf(covered(claim, page, seed));
    if (label !== 'supported')
      return [{ set: 'wice', text, claim, label: label === 'not_supported' ? 'unsupported' : 'neutral' }];
    return seed.every((at) => text.includes(page.sentences[at] ?? ''))
      ? [{ set: 'wice', text, claim, label }]
      : [];
  });
}

function factcheck(sets: Sets): Row[] {
  return sets.factcheck.flatMap(({ claim, label: truth, evidence }) => {
    const read = (stance: string, label: Label): Row[] =>
      evidence
        .filter((passage) => passage.stance === stance)
        .map(({ text }) => ({ set: 'factcheck', text: textOf(covered(claim, pageOf(text))), claim, label }));
    // A passage marked as irrelevant often bears a true claim out, so those with most of its words are left out.
    const unrelated = read('irrelevant', 'neutral').filter(
      ({ text }) => overlap(claim, text) < ENOUGH_OVERLAP,
    );
    const deciding =
      truth === 'true' ? read('completely-support', 'supported') : read('refute', 'contradicted');
    return [...deciding.slice(0, 2), ...unrelated.slice(0, 1)];
  });
}

/** A summary's label is given to a sentence where no other sentence was edited. */
function summedits(sets: Sets, chance: Chance): Row[] {
  return sets.summedits.flatMap(({ doc, original, edits }) => {
    const [page, before] = [pageOf(doc), pageOf(original).sentences];
    const rows = chance.shuffle(edits).flatMap(({ summary, consistent }): Row[] => {
      const after = pageOf(summary).sentences;
      const [claim, ...others] = after.filter((sentence) => !before.includes(sentence));
      if (!claim || others.length > 0 || after.length !== before.length) return [];
      const text = textOf(covered(claim, page));
      if (overlap(before[after.indexOf(claim)] ?? '', text) < ENOUGH_OVERLAP) return [];
      return [{ set: 'summedits', text, claim, label: consistent ? 'supported' : 'unsupported' }];
    });
    const sound = rows.filter(({ label }) => label === 'supported').slice(0, EDITS_OF_A_KIND);
    return [...sound, ...rows.filter(({ label }) => label !== 'supported').slice(0, sound.length)];
  });
}

/** A pair is kept where the unsupporting document lacks words of the claim that the other has. */
function factcg(sets: Sets, chance: Chance): Row[] {
  const pairs = sets.factcg.flatMap(({ doc, claim, supported }): Row[][] => {
    const twin = sets.factcg.find((other) => other.claim === claim && !other.supported);
    if (!supported || !twin) return [];
    const read = (whole: string): string => textOf(covered(claim, pageOf(whole)));
    const [full, lacking] = [read(doc), read(twin.doc)];
    if (overlap(claim, full) < Math.max(ENOUGH_OVERLAP, overlap(claim, lacking) + 0.1)) return [];
    return [
      [
        { set: 'factcg', text: full, claim, label: 'supported' },
        { set: 'factcg', text: lacking, claim, label: 'neutral' },
      ],
    ];
  });
  return chance.shuffle(pairs).slice(0, FACTCG_PAIRS).flat();
}

/** FEVER also calls a claim refuted where the evidence only says something else, so its refutals are `unsupported`. */
function symmetric(sets: Sets, chance: Chance): Row[] {
  const joined = (tokens: string): string =>
    tokens
      .replace(/-L[RS]B- /g, '(')
      .replace(/ -R[RS]B-/g, ')')
      .replace(/`` | ''/g, '"')
      .replace(/ (?=[,.;:]|'s\b|n't\b)/g, '');
  return chance
    .shuffle(sets.symmetric)
    .slice(0, SYMMETRIC_ROWS)
    .map(({ claim, evidence, label }) => ({
      set: 'symmetric',
      text: joined(evidence),
      claim: joined(claim),
      label: label === 'SUPPORTS' ? 'supported' : 'unsupported',
    }));
}

/** The public sets' rows for training, read as the product reads a page. */
export function publicRows(sets: Sets, chance: Chance): Row[] {
  // BUMP is small, and the nearest to a draft's mistakes, so it is read twice.
  return [foolMeTwice, bump, bump, wice, factcheck, summedits, factcg, symmetric]
    .flatMap((rowsOf) => rowsOf(sets, chance))
    .filter(({ text }) => text);
}
