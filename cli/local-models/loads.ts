/** Each hears of every further megabyte that a model's download brings. */
export const downloadWatchers = new Set<(message: string) => void>();

let attempt = 0;

/** Lets each load that has failed be tried once more. A batch does not, or every claim would wait for the same failure. */
export function retryFailedLoads(): void {
  attempt++;
}

/** Calls `load` when it is first needed, and shares the result. */
export function loadOnce<Loaded>(load: () => Promise<Loaded>): () => Promise<Loaded> {
  let loading: Promise<Loaded> | undefined;
  let failedIn = Number.POSITIVE_INFINITY;
  return () => {
    if (loading && attempt <= failedIn) return loading;
    failedIn = Number.POSITIVE_INFINITY;
    loading = load().catch((error: unknown) => {
      failedIn = attempt;
      throw error;
    });
    return loading;
  };
}
