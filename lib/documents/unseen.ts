const NO_PROSE = new Set(
  'audio button canvas datalist del embed iframe math nav noembed noframes noscript object rp rt s script select strike style svg template textarea title video'.split(
    ' ',
  ),
);
const HIDING_STYLE = new RegExp(
  `(?:^|;)(?:${[
    'display:none',
    '(?:content-)?visibility:(?:hidden|collapse)',
    '(?:opacity|font-size):(?:0+\\.?0*|\\.0+)[a-z%]*(?:[;!]|$)',
    'color:transparent',
    '(?:left|top|text-indent):-\\d{4}',
    'clip:rect\\([01]',
    'text-decoration(?:-line)?:[^;]*line-through',
  ].join('|')})`,
);

/** Whether an element is hidden, struck out or no prose, by its own markup. Style sheets are not read. */
export function isUnseen(name: string, attributes: Record<string, string>): boolean {
  if (NO_PROSE.has(name) || (name === 'dialog' && !('open' in attributes))) return true;
  // `until-found` marks a folded section, which a link to the quote opens.
  if ('hidden' in attributes && attributes.hidden !== 'until-found') return true;
  if (attributes['aria-hidden'] === 'true' || attributes.role === 'deletion') return true;
  const style = (attributes.style ?? '').toLowerCase().replace(/\/\*.*?(?:\*\/|$)|\s+/gs, '');
  return (
    HIDING_STYLE.test(style) ||
    (/(?:^|;)(?:max-)?(?:height|width):0[a-z%]*(?:[;!]|$)/.test(style) && style.includes('overflow:hidden'))
  );
}
