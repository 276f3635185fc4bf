import { anyOf, type Language } from '@/lib/text/fold';
import type { Gap } from './kinds';

interface Cues {
  /** Introduces someone's words, so that a later "I" is theirs. */
  attribution: string;
  firstPerson: string;
  /** "We" often means people in general, so it counts only with a deed. */
  weDid: string;
  /** At the start, these point at something said earlier. */
  pronoun: string;
  /** Things and people that a claim can point at or leave unnamed. */
  pointedAt: string;
  unnamed: string;
  /** A document that the model has not seen. */
  exhibit: string;
  here: string;
  now: string;
  /** A trend, which means little without a place. */
  trend: string;
}

const EN_PEOPLE =
  'man|woman|boy|girl|father|mother|parent|child|teen(?:ager)?|nurse|doctor|teacher|student|pilot|officer|soldier|judge|worker|employee|\\d{1,2}-year-old';
const EN_OFFICES =
  'senator|governor|mayor|minister|president|congress(?:wo)?man|candidate|official|spokes(?:wo)?man|company|bill|law|plan|program|study';

const CUES: Record<Language, Cues> = {
  en: {
    attribution:
      'said|saying|tweeted|wrote|posted|told|stated|warned|apologized|admitted|asked|^\\W{0,3}\\w{2,20}(?=: \\W)',
    firstPerson: "(?<!war |[-.])i(?:'(?:ve|m|d|ll))? (?!\\W)|my",
    weDid:
      "(?<!if )we(?:'ve| have)? (?:just |already )?(?:\\w{2,20}[^e]ed|cut|won|lost|got|had|built|made|brought|spent|took|are (?:no|number|seeing))",
    pronoun:
      "(?:says )?(?:s?he|his|her|they|their)|(?:this|that|these|those)(?: is|'s| was| are| were| will| would| has| have)|it (?:happened|passed|failed|will|would|has been)",
    pointedAt: `th(?:is|ese) (?:\\w{1,20} )?(?:${EN_PEOPLE}|${EN_OFFICES}|men|women|people|guy|sign|post|tweet|product|drug|pill|policy|proposal|budget|deal|idea|building|car|animal)s?`,
    unnamed: `^\\W{0,3}(?:the (?:${EN_OFFICES}) (?:\\w{2,20}ed|said|says|has|had|is|was|will|would|did|took|cut|won|spent)|(?:an? |the )?(?:\\w{1,20}ing |local |young )?(?:${EN_PEOPLE}) (?:who|on|was|\\w{2,20}ed))|(?:death|arrest|killing) of an? (?:${EN_PEOPLE})`,
    exhibit:
      '(?:an?|the|this) (?:\\w{1,20} ){0,3}(?:post|email|text message|sign|screen|billboard|flyer|poster|receipt|label|cover|headline) (?:shows|said|says|reads|had)',
    here: '(?:the|this|our) (?:country|city|town|state|county|district|region|nation)(?! of| illegally)|(?:got|around|over|right) here',
    now: 'today|tonight|yesterday|tomorrow|this (?:morning|week|month|quarter|year)|(?<!its |their )last (?:night|week|month|year|quarter)|(?:in|over) the (?:last|past) \\w{1,9} (?:days|weeks|months)|over the summer|the current|recent research|will soon|right now',
    trend:
      '(?:is|are|went) (?:up|down)|all-time (?:high|low)|record (?:high|low)|more expensive|has (?:risen|fallen|doubled|tripled)',
  },
  fr: {
    attribution: 'dit|declare|tweete|ecrit|affirme',
    firstPerson: "je|j'\\w{1,12}|mon|mes|ma",
    weDid: 'nous avons',
    // "Il dit que" stands for PolitiFact's "Says", and "il y a" and "il faut" point at nobody.
    pronoun:
      "il (?:dit |affirme )qu'(?:il|elle) a|il (?!y |n'y |dit|affirme|faut|existe|est \\w{1,15} (?:de|d'|que)|s'agit)\\w{1,15}|elle (?!dit)\\w{1,15}|ils|elles|ceci|cela",
    pointedAt:
      '(?:ce|cet|cette|ces) (?:homme|femme|enfant|personne|gens|senateur|ministre|loi|projet|panneau|produit|idee|mesure)s?',
    unnamed:
      '^\\W{0,3}(?:(?:le|la) (?:senateur|senatrice|ministre|maire|gouverneur|depute|president|candidat)e? (?:a|est|va|veut)|une? (?:homme|femme|infirmiere?|pere|mere|enfant|medecin) (?:qui|a|est))',
    exhibit:
      '(?:une?|ce|cette) (?:\\w{1,20} ){0,2}(?:publication|courriel|panneau|affiche|ecran)(?: \\w{1,20}){0,3} (?:montre|dit|indique)',
    here: '(?:le|ce|notre|du) pays(?! d)|(?:cette|notre) (?:ville|region)|ici',
    now: "aujourd'hui|hier|demain|cette (?:semaine|annee)|ce (?:matin|trimestre)|(?:la semaine|l'annee) derniere|le mois dernier|actuelle?",
    trend: '(?:est|sont) en (?:hausse|baisse)|(?:a|ont) (?:augmente|baisse|double)',
  },
  de: {
    attribution: 'sagte|schrieb|twitterte|erklarte',
    firstPerson: 'ich|meine?[mnrs]?',
    weDid: 'wir haben',
    pronoun: 'er|sie|seine?|ihre?|das (?:ist|war)|dies',
    pointedAt: 'diese[mnrs]? (?:mann|frau|kind|leute|menschen|gesetz|politiker|schild|produkt|plan)',
    unnamed:
      '^\\W{0,3}(?:(?:der|die) (?:senator|minister|burgermeister|kanzler|prasident|abgeordnete)(?:in)? (?:hat|ist|sagte|will|wird)|eine? (?:mann|frau|kind|krankenschwester|arzt|vater|mutter),? (?:der|die|das|hat|ist|wurde|starb))',
    exhibit: '(?:eine?|diese[rs]?) (?:beitrag|post|e-mail|schild|plakat|schlagzeile) (?:zeigt|beweist)',
    here: 'hier(?:zulande)?|(?:diesem|unserem) land|(?:dieser|unserer) stadt',
    now: 'heute|gestern|(?:diese[ns]?|letzte[ns]?|vergangene[ns]?) (?:woche|monat|jahr)|derzeit',
    trend: 'gestiegen|gesunken|verdoppelt|rekordhoch',
  },
  es: {
    attribution: 'dijo|escribio|tuiteo|afirmo',
    firstPerson: 'yo|mis?|he \\w{1,15}[ai]do',
    weDid: 'hemos|nosotros',
    pronoun: 'el (?:dijo|voto|ha|fue|es|tiene)|ellas?|ellos|(?:esto|eso) (?:es|fue)',
    pointedAt: 'est(?:e|a|os|as) (?:hombre|mujer|nino|persona|gente|ley|senador|producto|cartel|plan)e?s?',
    unnamed:
      '^\\W{0,3}(?:(?:el|la) (?:senador|ministr[oa]|alcalde|gobernador|president[ea]|diputad[oa])a? (?:dijo|ha|es|voto|fue)|una? (?:hombre|mujer|nin[oa]|enfermera|padre|madre) (?:que|fue|murio|ha))',
    exhibit: '(?:una?|est[ea]) (?:publicacion|correo|cartel|titular) (?:muestra|dice)',
    here: 'aqui|(?:este|nuestro) pais|(?:esta|nuestra) ciudad',
    now: 'hoy|ayer|esta semana|este (?:mes|ano)|la semana pasada|el (?:mes|ano) pasado',
    trend: 'han? (?:subido|bajado|aumentado)|maximo historico',
  },
};

function compile({ pronoun, ...anywhere }: Cues): Record<keyof Cues, RegExp> {
  const patterns = Object.entries({ ...anywhere, pronoun: `^\\W{0,3}(?:${pronoun})` });
  // A cue that starts with ^ has no word boundary before a quotation mark.
  const entries = patterns.map(([name, cue]) => [name, new RegExp(`(?:^|\\b)(?:${cue})\\b`, 'i')]);
  return Object.fromEntries(entries);
}

const PATTERNS = { en: compile(CUES.en), fr: compile(CUES.fr), de: compile(CUES.de), es: compile(CUES.es) };

const NAME_WITHIN = /[a-z,;] ["'(]?(?!I\b|COVID|Covid)[A-Z]/;
const OPENS_WITH_NAME = /^\W{0,3}(?:[A-Z]\w{1,20}(?:'s| [A-Z]| (?:is|has|was|will)\b)|[A-Z]{2})/;
const NOT_A_NAME =
  /^\W{0,3}(?:The|This|That|There|It|An?|He|She|We|They|Crime|Unemployment|Inflation|Poverty|Immigration)\b/;
// German capitalises every noun, so a name shows only after a preposition with no article.
const GERMAN_NAME = /\b(?:in|aus|nach|von|laut) [A-Z]/;

/** Whether anything is named that would let a reader place the claim. */
function namesSomething(text: string, language: Language): boolean {
  if (language === 'de') return GERMAN_NAME.test(text);
  return NAME_WITHIN.test(text) || (OPENS_WITH_NAME.test(text) && !NOT_A_NAME.test(text));
}

// "Elizabeth I" is no speaker.
const NUMBERED_NAME =
  /\b(?!When|Since|And|But|Then|Now|Today|Yesterday|Before|After|Once|While|What|Until|Because)[A-Z][a-z]{3,20} I\b(?!')/g;
const YEAR = anyOf(['(?:1[5-9]|20)\\d\\d']);
// A long text usually supplies its own context, so only its opening is judged.
const OPENING_LENGTH = 200;

export function findGaps(folded: string, language: Language): Gap[] {
  const cues = PATTERNS[language];
  const text = folded.slice(0, OPENING_LENGTH);
  const has = (cue: keyof Cues): boolean => cues[cue].test(text);
  const attributed = text.search(cues.attribution);
  const ownWords = (attributed < 0 ? text : text.slice(0, attributed)).replace(NUMBERED_NAME, '');
  const adrift = !namesSomething(folded.slice(0, 2 * OPENING_LENGTH), language);
  const dated = YEAR.test(folded);

  const found: [Gap, boolean][] = [
    ['speaker', cues.firstPerson.test(ownWords) || cues.weDid.test(ownWords)],
    ['subject', has('pronoun') || has('pointedAt') || has('exhibit') || (adrift && has('unnamed'))],
    ['place', adrift && (has('here') || has('trend'))],
    ['date', adrift && !dated && has('now')],
  ];
  return found.filter(([, missing]) => missing).map(([gap]) => gap);
}
