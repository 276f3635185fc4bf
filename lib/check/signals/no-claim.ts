import { anyOf, type Language } from '@/lib/text/fold';

// A superlative may be measured ("the worst accident"), and "I think" may introduce a fact, so neither is a cue.
const OPINIONS: Record<Language, RegExp> = {
  en: anyOf([
    "in my (?:honest |humble )?(?:opinion|view)|imh?o|^\\W{0,3}I (?:really |just |do not |don't )?(?:love|hate|like|prefer|hope|wish)",
    '(?:is|are|was|were|looks?|sounds?|tastes?) (?:so |very |really |absolutely |just |simply |an? ){0,2}(?:awful|terrible|horrible|wonderful|amazing|beautiful|ugly|boring|delicious|disgusting|overrated|underrated|stupid|ridiculous|disgrace(?:ful)?|shameful|fantastic|masterpiece|idiots?)(?= ?(?:[.,;!"]|$))',
    '(?:tastes?|looks?|sounds?) (?:much )?(?:better|worse|nicer) than|^\\W{0,3}(?:we|everyone|everybody|nobody) (?:all )?(?:should|ought to)|should be ashamed',
  ]),
  fr: anyOf([
    "a mon avis|selon moi|^\\W{0,3}(?:je (?:prefere|deteste)|j'(?:aime|adore))",
    '(?:est|sont) (?:horrible|magnifique|delicieu(?:x|se)|honteu(?:x|se)|une honte)s?',
  ]),
  de: anyOf([
    'meiner (?:meinung|ansicht) nach|^\\W{0,3}ich (?:liebe|hasse|mag)',
    '(?:ist|sind) (?:schrecklich|wunderbar|kostlich|langweilig|eine schande)',
  ]),
  es: anyOf([
    'en mi opinion|^\\W{0,3}(?:yo )?(?:prefiero|odio|me (?:gusta|encanta))',
    '(?:es|son) (?:horrible|maravillos[oa]|delicios[oa]|aburrid[oa]|una verguenza)s?',
  ]),
};

const REPORTED = anyOf([
  'said|says|called|wrote|according to|voted|named|ranked|rated|poll|survey|study|dit|declare|sagte|laut|dijo|segun',
]);

/** A matter of taste or value, with no figure or source that could be checked. */
export function isOpinion(folded: string, language: Language): boolean {
  return (
    folded.length < 240 && OPINIONS[language].test(folded) && !/\d/.test(folded) && !REPORTED.test(folded)
  );
}

// PolitiFact's "On redistricting", and a page's furniture.
const HEADING =
  /^\W{0,3}(?:On (?:(?:the|an?|whether) )?[a-z][a-z'-]*(?: (?!is\b|are\b|was\b|were\b|has\b|have\b|average\b)[a-z'-]+){0,3}|(?:Read|Learn|See) more|(?:Click|Subscribe|Share|Sign|Log) (?:here|now|this|up|in)[\w ]{0,30}|(?:Related|Latest|Top) (?:articles|news|stories)|Table of contents|Breaking news|Terms of (?:use|service)|Privacy policy|Hello[\w ,]{0,12}|Thank you)\W{0,3}$/;

/** A question, a heading, an address or a lone word. */
export function statesNothing(folded: string): boolean {
  if (!/[\p{L}=]/u.test(folded) || /^(?:https?:\/\/\S+|[\p{sc=Latin}\p{P}]+)$/u.test(folded)) return true;
  const onlyAsks = /[?？؟]\W{0,3}$/.test(folded) && !/[a-z]{3}[.!] /.test(folded);
  // "Did you know that…?" and "…, right?" carry a claim.
  const carriesClaim =
    /^\W{0,3}(?:did you know|is it true|saviez-vous|wusste|sabias)|, (?:right|no|isn't it)\?/i.test(folded);
  return (
    (onlyAsks &&
      !carriesClaim &&
      !/^Says |\b(?:said|asked|tweeted|wrote)\b/.test(folded) &&
      folded.length < 120) ||
    HEADING.test(folded)
  );
}
