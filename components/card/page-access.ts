import { createContext } from 'react';
import type { Shell } from './shell';

/** Set in the card, which stands on the claim's page. The extension's own pages have none. */
export const PageAccess = createContext<Shell | null>(null);
