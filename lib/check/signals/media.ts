import { anyOf, type Language } from '@/lib/text/fold';
import { MEDIA_KINDS, type MediaKind } from './kinds';

const SHOWS = '(?:shows?|showing|showed|proves?|reveals?|captures?|depicts?|confirms?)';

/** Words that mean the same wherever they occur. */
const ANY_LANGUAGE: Record<MediaKind, string[]> = {
  image: [
    'ph?otos?|fotos?|photograph(?:s|ed)?|photoshop(?:ped|pe|pee)?|selfies?|screen ?(?:shots?|grabs?|caps?)',
    'images?|imagen(?:es)?|infographics?|mug ?shots?',
  ],
  video: [
    'videos?|videotaped?|footage|deep-? ?fakes?|cctv|gifs?|live-? ?stream(?:s|ed)?|(?:dash|body|web) ?cam',
  ],
  audio: ['audios?'],
};

const MENTIONS: Record<Language, Record<MediaKind, string[]>> = {
  en: {
    image: [
      'pictures?|pictured|pics?|snapshots?|memes?|graphs?',
      `(?:charts?|maps?|graphics?|diagrams?|cartoons?|illustrations?|portraits?|x-rays?|imagery|covers?) ${SHOWS}`,
      '(?:this|these) (?:charts?|maps?|graphics?|diagrams?|cartoons?|illustrations?)',
      '(?:a|the|and) graphic (?:about|from|of|on|that|by)',
    ],
    video: [
      'clips?|filmed|filming|time-?lapse|on (?:camera|tape|film)',
      `(?:cameras?|tiktok|reel|film|animation|broadcast) (?:${SHOWS}|caught|captured|recorded)`,
      '(?:this|viral) (?:tiktok|reel)',
    ],
    audio: [
      `(?:a|the|this|these|leaked|secret|phone|voice|new) recordings?|(?:recordings?|tapes?) (?:of|${SHOWS})`,
      'voice ?(?:mail|note|memo|message)s?|hot mic|(?:secretly|was|were) recorded (?:saying|telling|admitting)',
    ],
  },
  fr: {
    image: [
      "photographi(?:es?|ees?)|captures? d'ecran|graphiques?|infographies?|photomontages?|(?:ce|un) cliche montre|cette carte|(?:cartes?|chartes?|tableaux?|diagrammes?|dessins?|illustrations?|caricatures?)(?: \\S{1,20}){0,2} (?:montre|represente|prouve)(?:nt)?",
    ],
    video: [
      'filme(?:e|s|es)?|filmant|(?:ce|un|le) clip|(?:cet|un) extrait|videosurveillance|(?:cette|une) sequence|cameras? (?:montre|a|ont)',
    ],
    audio: [
      '(?:un|cet) enregistrement|enregistrements? (?:montre|prouve|revele|sonore)(?:nt|s)?|message vocal',
    ],
  },
  de: {
    image: [
      '(?:satelliten|luft|stand|titel|presse|beweis|fahndungs|bildschirm|handy)?(?:bild|bilder|bildern|fotos?)',
      'fotografier\\w{1,3}|fotografien?|fotomontagen?|grafik(?:en)?|diese aufnahmen?|aufnahmen? (?:zeig|beweis|beleg)(?:t|en)',
    ],
    video: [
      '(?:handy|uberwachungs|amateur|drohnen)videos?|video(?:aufnahmen?|clips?|material)|gefilmt|clips?|uberwachungskameras?',
    ],
    audio: ['(?:ton|audio)(?:aufnahmen?|mitschnitte?|datei)|mitschnitte?|sprachnachricht(?:en)?'],
  },
  es: {
    image: [
      'fotografias?|fotografiad[oa]s?|capturas? de pantalla|pantallazos?|(?:este|un|el) (?:grafico|meme)|infografias?|fotomontajes?',
    ],
    video: ['filmad[oa]s?|clips?|videoclips?|grabad[oa]s? (?:en|por|mientras)|camaras? de seguridad'],
    audio: ['grabacion(?:es)?|notas? de voz'],
  },
};

/** Uses of those words that point at nothing to look at. */
const OTHER_SENSES = anyOf(
  [
    "(?:public|brand|body|self|corporate|international|global|national|mirror|spitting|tarnished|positive|negative|his|her|its|their|our|own|\\w{1,20}'s)[ -]image(?! (?:shows?|was (?:taken|edited|altered)))",
    'image (?:problem|consultant|recognition|sensor|rights)s?|in the image of|image (?:abroad|overseas)',
    '(?:big|bigger|whole|full|overall|complete|broader|larger|clear|clearer|economic|fiscal|financial|rosy|grim|bleak|mixed|different|accurate|best|motion) pictures?',
    '(?:paints?|painted|painting) an? (?:\\w{1,20} ){0,2}picture|(?:get|gets|got|out of) the picture|picture[ -](?:this|perfect|books?)',
    '(?:photo|picture)[ -](?:ids?|identification|ops?|opportunit(?:y|ies)|finish|radar|enforcement)',
    'square footage|meme (?:stock|coin)s?',
    'video[ -]?(?:games?|gaming|gamers?|conferenc\\w{1,3}|calls?|poker|lottery|gambling|stores?|rentals?|streaming|cards?)',
    '(?:ammunition|ammo|round|paper|hair|gun|capacity|magazine|bullet|rapid|fast|faster|steady|brisk|record)[ -]clips?|clips? (?:coupons|the wings)',
    'the recording (?:industry|studio|artist|academy)|audio ?(?:books?|equipment)',
    "jeux? videos?|images? (?:de marque|publique|de soi|pedo\\S{0,20})|(?:son|leur|notre) image|a l'image d\\w{0,2}|droit a l'image|(?:cartes?|pieces?) d'identite avec photo|photos? d'(?:une piece d')?identite",
    "l'image (?:de (?:la france|l'entreprise|la ville|la police)|du (?:pays|parti|gouvernement))|(?:terni|nui|redor|amelior|degrad)\\w{0,5} (?:a )?l'image",
    'imagen (?:publica|corporativa|de marca|del (?:pais|partido|gobierno))|su imagen|(?:identificacion|documento) con foto',
    '(?:ein|kein) (?:\\w{1,20} )?bild (?:machen|davon)|(?:falsches|schlechtes|gutes|dusteres|anderes|klares|offentliche) bild|bild-zeitung|laut "?bild|(?:das|sein|ihr) image',
  ],
  'gi',
);

function compile(language: Language): [MediaKind, RegExp][] {
  return MEDIA_KINDS.map((kind) => [kind, anyOf([...ANY_LANGUAGE[kind], ...MENTIONS[language][kind]])]);
}

const PATTERNS = { en: compile('en'), fr: compile('fr'), de: compile('de'), es: compile('es') };

export function findMedia(folded: string, language: Language): MediaKind[] {
  const text = folded.replace(OTHER_SENSES, '~');
  const kinds = PATTERNS[language].filter(([, pattern]) => pattern.test(text)).map(([kind]) => kind);
  // "A video recording" and "an audio clip" are one thing each.
  if (/\baudio clips?\b/i.test(text) && !/\bvideo/i.test(text))
    return kinds.filter((kind) => kind !== 'video');
  return kinds;
}
