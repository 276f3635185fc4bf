import type { Fact } from './corpus';
import { capital, type Kind, reworded, sibling, stated, surname, twoPeople } from './pair';
import { list } from './vocabulary';

// In a wording, {s} is a statement, {S} the same with a capital, and {who} a person.
const ALLEGED = [
  '(prosecutors|critics|opponents|campaigners|the plaintiffs|activists|rivals|two former employees) (allege|alleged|claim|claimed|contend|have alleged|insist|maintain|assert) (that |){s}',
  '(a lawsuit|the complaint|the indictment|an anonymous letter|a disputed memoir|the petition) (alleges|claims|asserts|contends) (that |){s}',
  'it (is|was|has been) (alleged|claimed|suggested|suspected|asserted without proof) that {s}',
  '{s}, (it is alleged|it was claimed|critics claim|the lawsuit alleges|{who} alleged|according to the accusation|according to an unproven complaint)',
  '(investigators|officials|auditors|reporters) (are looking into|are examining|have yet to verify|could not confirm) (allegations that|claims that|whether|reports that) {s}',
  '(police|investigators|some historians|a few observers) (suspect|believe|think|speculate|fear) (that |){s}',
  '(allegedly|supposedly|purportedly), {s}',
];
const RUMOURED = [
  '(rumour has it|rumor has it|word is|legend has it|the story goes|there is talk|there is speculation|gossip has it|tradition holds) that {s}',
  '(rumours|rumors|unconfirmed reports|unverified accounts|whispers) (suggest|are circulating|spread|persist|have surfaced) that {s}',
  'it is (rumoured|rumored|said|thought|possible|conceivable|sometimes supposed|widely assumed) that {s}',
  '{s}, (if the rumours are true|or so the story goes|according to unconfirmed reports|some say|according to legend|if one tabloid is to be believed)',
  '(perhaps|maybe|possibly|reportedly,|apparently,) {s}',
  '(one theory|an untested hypothesis|one guess|a popular belief) (is|holds) that {s}',
];
const HEARD = [
  '(posts|social media posts|viral posts|Facebook users|messages on WhatsApp|several blogs|people online|some websites) (say|claim|are saying|state|suggest) (that |){s}',
  '(a viral video|a widely shared post|a meme|a chain email|a tweet|a TikTok clip|a satirical site) (says|claims|declares|tells viewers) (that |){s}',
  '(you may have heard|many people think|a reader wrote in to say|we have been told by strangers online) that {s}',
  '(is it true|could it be|can it really be|do we know|is there any proof) that {s}?',
  '(readers asked|we asked|it is unclear|nobody knows|it is not known|experts debate|{who} would not say|{who} wondered) whether {s}',
  '(Claim|The claim|Rumour|What is being shared): {S}',
  '(imagine|suppose|let us pretend) (that |){s}',
];
const DENIED = [
  '{s}, (a post says|the message reads|according to a viral video|one blog wrote). (That is false|This is not true|But that never happened|However, the records show otherwise|In fact, the story was made up)',
  '(some say|it is often said|posts say|a headline announced) that {s}. (This is a myth|That is wrong|But there is no evidence for it|None of that is true|Yet the story is a hoax)',
  '"{S}." (That claim is false|This is a fabrication|But this is untrue|That sentence, shared thousands of times, is wrong)',
  '({who}|a spokesman|officials|a spokeswoman) (denied|firmly denied|disputed|rejected the claim|dismissed suggestions) that {s}',
  '(there is no evidence|it is a myth|it is a common misconception|it is not true|no record shows|an article wrongly stated) that {s}',
  'the (claim|story|idea|report) that {s} (has been debunked|is false|was retracted|is baseless|turned out to be a hoax)',
];
const ESTABLISHED = [
  '(officials|the authorities|the ministry|a spokesman|the inquiry|police|{who}|an independent audit) (confirmed|established|verified|acknowledged) that {s}',
  '(official records|the archives|court records|official figures|the documents) (show|confirm|prove|make clear|reveal) (that |){s}',
  '{s}, (officials said|the authorities said|the agency said in a statement|official records show|a spokeswoman confirmed|according to official records|the government announced)',
  '(officials|the authorities|the department|the agency) (said|announced|reported|stated) (on Monday |in a statement |||)that {s}',
  'it is (true|well documented|a matter of record|now certain|no secret|beyond doubt) that {s}',
  '({who}|the report|the review) (pointed out|noted|revealed|recalled) that {s}',
  '(few people know|nobody disputes|there is no doubt|it turned out|{who} was surprised to learn) that {s}',
  '(posts say|rumours spread|it was claimed|readers have heard) that {s}. (That is true|This is correct|This has since been confirmed|Official records bear that out)',
  '(is it true|could it be) that {s}? (Yes|Yes, it is|The records show that it is so)',
];
const JOINED = ['{a}. {B}', '{b}. {A}', '{a}, (and|while|but|although) {b}'];

/** The wrong claim drops the doubt. The sound one keeps it, or its source has none, or doubts something else. */
function doubted(wordings: string[], kept: string, label: 'neutral' | 'unsupported' = 'neutral'): Kind {
  return (material) => {
    const { chance, facts, people } = material;
    const from = chance.pick(facts);
    const [pattern, who, claim] = [chance.pick(wordings), chance.pick(people), reworded(from, chance)];
    const frame = (wording: string, s: string): string => chance.word(wording, { s, S: capital(s), who });
    const source = frame(pattern, stated(from));
    const other = sibling(from, material);
    if (other && !pattern.includes('?') && !pattern.includes('{S}') && chance.odds(0.45)) {
      // After "and", a doubt at the end of the sentence could govern both statements.
      const joint = chance.pick(pattern.startsWith('{s}') ? JOINED.slice(0, 2) : JOINED);
      const join = (sure: Fact, unsure: Fact): string => {
        const [a, b] = [stated(sure), frame(pattern, stated(unsure))];
        return chance.word(joint, { a, b, A: capital(a), B: capital(b) });
      };
      return { from, label, sound: [join(from, other), claim], wrong: [join(other, from), claim] };
    }
    if (chance.odds(0.3) && !/\?|whether|imagine|wrongly/.test(pattern))
      return { from, label, sound: [source, frame(kept, claim)], wrong: [source, claim] };
    return {
      from,
      label,
      sound: [frame(chance.pick(ESTABLISHED), stated(from)), claim],
      wrong: [source, claim],
    };
  };
}

// These stand between a subject and the rest. {be} and {has} agree with the subject.
const SUSPECTED = [
  '(allegedly|reportedly|supposedly|purportedly|possibly) {past}',
  '{be} (alleged|said|rumoured|believed|thought|reputed|presumed) to have {done}',
  '{be} (accused|suspected) of (having {done}|{ing})',
  '(may|might|could) have {done}',
  '(claimed|appeared|seemed) to have {done}',
  'denied {ing}',
];
const INTENDED = [
  '(planned|hoped|intended|aimed|wanted|promised|pledged|vowed|offered|proposed|threatened|sought|expected|prepared|agreed in principle|tried|attempted) to {base}',
  '{was} (expected|due|set|scheduled|likely|poised|supposed|about|urged|asked|hoping|planning|forecast|tipped|keen|on course) to {base}',
  '(considered|talked about|dreamed of|discussed|looked into|raised the idea of) {ing}',
  '(announced|unveiled|had|drew up) (plans|a proposal|a plan) to {base}',
  '(would have {done}|should have {done}|almost {past}|came close to {ing})',
];
const FORESEEN = [
  '(may|might|could|could soon|will probably|would like to) {base}',
  '{be} (expected|planning|hoping|aiming|likely|set|seeking|due|projected|in talks) to {base}',
  '{be} (considering|thinking about|weighing) {ing}',
  '{has} (promised|pledged|proposed|threatened|offered) to {base}',
];
const ACHIEVED = [
  '(managed|went on|did manage|proceeded) to {base}',
  '(succeeded in|ended up) {ing}',
  '(finally|eventually|duly|indeed|actually|famously|unexpectedly) {past}',
  '{be} (known|confirmed|proven) to have {done}',
  '{was} (confirmed|shown|found) to have {done}',
  '(, as planned,|, as expected,|, as promised,|, despite the doubts,|, as many had hoped,) {past}',
];

const UNWILLED =
  /^(?:received|died|fell|rose|lost|suffered|included|featured|resulted|occurred|consisted|failed|followed|lasted|remained|proved|began|continued|appeared|needed)$/;

function unrealised(wordings: string[], kept: string[], undated = false): Kind {
  return ({ chance, facts }) => {
    const from = chance.pick(
      facts.filter(
        ({ forms, rest, verb }) =>
          forms && !UNWILLED.test(verb) && !(undated && /\d{4}|day\b|last |ago/.test(rest)),
      ),
    );
    const isPlural =
      !from.isPerson &&
      /\b(?!series|news)[a-z]+[^su]s$|\band\b|people|police/.test(
        from.subject.replace(/ (?:of|in|from) .*/, ''),
      );
    const [be, was, has] = isPlural ? ['are', 'were', 'have'] : ['is', 'was', 'has'];
    const hedged = (wording: string): Fact => ({
      ...from,
      verb: chance.word(wording, { ...from.forms, past: from.verb, be, was, has }),
    });
    const say = (wording: string): string => stated(hedged(wording)).replace(' ,', ',');
    const at = chance.between(0, wordings.length - 1);
    const [unsure, keeping] = [hedged(wordings[at] ?? ''), kept[at]];
    const source = stated(unsure);
    const claim = undated ? say(`(will {base}|{has} {done}|{past})`) : reworded(from, chance);
    if (undated || chance.odds(0.35)) {
      const same = reworded(keeping ? hedged(keeping) : unsure, chance);
      return { from, label: 'neutral', wrong: [source, claim], sound: [source, same] };
    }
    return { from, label: 'neutral', wrong: [source, claim], sound: [say(chance.pick(ACHIEVED)), claim] };
  };
}

/** A hedge that a writer made, what is left without it, and another way to keep it. */
const REAL_HEDGES: [RegExp, string, string][] = [
  [/ (?:allegedly|reportedly|supposedly)(?= )/, '', ' (reportedly|allegedly)'],
  [/ (?:probably|possibly|perhaps|potentially)(?= )/, '', ' (possibly|perhaps)'],
  [/ (?:may|might|could)(?= (?!have|not|never|only|also|no )[a-z])/, ' will', ' (might|could|may)'],
  [/ (?:is|are) (?:expected|likely|hoping|planning|projected) to(?= )/, ' will', ' (may|could)'],
  [/ (?:plans|hopes|aims|intends|wants) to(?= )/, ' will', ' (is looking to|would like to)'],
  [/ is (?:thought|believed|said|rumou?red) to be(?= )/, ' is', ' (may be|is possibly)'],
  [/ (?:appears|seems) to be(?= )/, ' is', ' (is apparently|may be)'],
];

const realHedge: Kind = ({ chance, pages }) => {
  const [hedge, dropped, kept] = chance.pick(REAL_HEDGES);
  const isPlain = (text: string): boolean =>
    /^[A-Z][^"“”]{30,190}\.$/.test(text) &&
    !/\b(?:if|whether|that|who|which|I|we|you|said|says|the|an?) \S*$/i.test(
      text.slice(0, text.search(hedge) + 1),
    );
  const found = pages.flatMap(({ sentences }) =>
    sentences.filter(
      (text) =>
        hedge.test(text) &&
        text.search(hedge) < 70 &&
        !/\b(?:I|[Ww]e|[Yy]ou|[Ii]f|who|which|\w+ed that)\b/.test(text) &&
        isPlain(text),
    ),
  );
  if (found.length === 0) return undefined;
  const source = chance.pick(found);
  return {
    label: 'neutral',
    wrong: [source, source.replace(hedge, dropped)],
    sound: [source, source.replace(hedge, chance.word(kept))],
  };
};

const CRIMES =
  list(`fraud,bribery,murder,tax evasion,assault,money laundering,perjury,arson,embezzlement,theft,
  insider trading,manslaughter,corruption,drug trafficking,forgery,blackmail,espionage,dangerous driving`);
const ACCUSED =
  '{who} (was charged with {crime}|has been charged with {crime}|faces charges of {crime}|was indicted for {crime}|was arrested on suspicion of {crime}|is on trial for {crime}|was accused of {crime}|is under investigation for {crime}|pleaded not guilty to {crime}|appeared in court on {crime} charges|is awaiting trial for {crime}|was questioned over alleged {crime})';
const CONVICTED =
  '{who} (was convicted of|was found guilty of|pleaded guilty to|was sentenced to prison for|was jailed after a conviction for) {crime}';

const conviction: Kind = (material) => {
  const { chance } = material;
  const [[who, other], crime] = [twoPeople(material), chance.pick(CRIMES)];
  const when = chance.word(
    `(| on Tuesday| last week| in ${chance.between(1995, 2023)}|, police said|, court records show)`,
  );
  const say = (pattern: string, name = who): string => chance.word(pattern, { who: name, crime });
  const claim = say(
    '{who} (was convicted of|was found guilty of|is guilty of|committed|has a conviction for) {crime}',
    chance.pick([who, surname(who)]),
  );
  const aside = (pattern: string): string => `. ${say(pattern, other)}`;
  const both = chance.odds(0.35);
  const source = say(ACCUSED) + when + (both ? aside(CONVICTED) : '');
  const convicted = say(CONVICTED) + when + (both ? aside(ACCUSED) : '');
  return {
    label: 'neutral',
    wrong: [source, claim],
    sound: chance.odds(0.35)
      ? [source, say('{who} (was accused of|faced allegations of|was suspected of) {crime}')]
      : [convicted, claim],
  };
};

/** What is under way, what is done, and the things that they apply to. */
const STAGES = [
  [
    '{who} was (nominated|shortlisted|a contender|in the running) for {it}',
    '{who} (won|received|was awarded) {it}',
    'the Booker Prize,an Academy Award,a Grammy,the Turner Prize,player of the year',
  ],
  [
    '{who} (ran for|campaigned to be|is a candidate for|is the favourite to become) {it}',
    '{who} (was elected|became|was voted in as) {it}',
    'mayor,governor,party leader,president of the union',
  ],
  [
    '{body} (proposed|debated|drafted|called for|will vote on) {it}',
    '{body} (passed|approved|adopted|enacted) {it}',
    'a ban on plastic bags,a higher minimum wage,a sugar tax,a cap on rents,a curfew',
  ],
  [
    '{who} (applied for|asked for|is seeking|is waiting for) {it}',
    '{who} (was granted|obtained|was given) {it}',
    'asylum,a patent,a pardon,planning permission,citizenship,bail',
  ],
  [
    '{who} (bid for|made an offer for|is in talks to buy|showed interest in) {it}',
    '{who} (bought|acquired|purchased) {it}',
    'the club,the newspaper,a rival firm,the estate,the airline',
  ],
];

const stage: Kind = (material) => {
  const { chance, people } = material;
  const [begun = '', done = '', things = ''] = chance.pick(STAGES);
  const body = chance.word('(lawmakers|the council|senators|parliament)');
  const slots = { body, who: chance.pick(people), it: chance.pick(list(things)) };
  const say = (pattern: string): string => chance.word(pattern, slots);
  const claim = say(done);
  return { label: 'neutral', wrong: [say(begun), claim], sound: [say(done), claim] };
};

/** Kinds in which the claim is surer than its source, each with its number of pairs. */
export const SURENESS: Record<string, [Kind, number]> = {
  allegation: [doubted(ALLEGED, '(it has been claimed that|allegedly,|there are claims that) {s}'), 130],
  rumour: [doubted(RUMOURED, '(it may be that|there are suggestions that|possibly,) {s}'), 110],
  hearsay: [doubted(HEARD, '(it has been said|there are claims|some have suggested) that {s}'), 130],
  denial: [
    doubted(
      DENIED,
      '(the claim that {s} has been challenged|doubt has been cast on the claim that {s})',
      'unsupported',
    ),
    90,
  ],
  suspicion: [
    unrealised(SUSPECTED, [
      '{be} said to have {done}',
      '(may|might) have {done}',
      'allegedly {past}',
      'possibly {past}',
    ]),
    110,
  ],
  plan: [unrealised(INTENDED, []), 130],
  forecast: [
    unrealised(FORESEEN, ['(may|might|could) {base}', '(may|could) {base}', '(may|might) {base}'], true),
    60,
  ],
  'real hedge': [realHedge, 90],
  conviction: [conviction, 70],
  stage: [stage, 40],
};
