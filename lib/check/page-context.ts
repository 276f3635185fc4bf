export const MAX_PAGE_CONTEXT = 2_000;

/** Each part of a page's context: how it is introduced to the model, and its share of the limit. */
export const PAGE_CONTEXT_PARTS = {
  speaker: ['Said or posted by', 120],
  published: ['Date', 40],
  title: ['Page title', 160],
  site: ['Site', 80],
  language: ['Language', 20],
  heading: ['Section', 120],
  before: ['Text before', 900],
  after: ['Text after', 400],
} as const;

export type PagePart = keyof typeof PAGE_CONTEXT_PARTS;
export type PageContext = Partial<Record<PagePart, string>>;

export const PAGE_PARTS = Object.keys(PAGE_CONTEXT_PARTS) as PagePart[];

export function describePage(page: PageContext | null | undefined, parts: PagePart[] = PAGE_PARTS): string {
  return parts
    .flatMap((part) =>
      page?.[part]
        ? [`${PAGE_CONTEXT_PARTS[part][0]}: ${page[part].slice(0, PAGE_CONTEXT_PARTS[part][1])}`]
        : [],
    )
    .join('\n');
}
