import { createContext } from 'react';
import type { Shell } from './shell';

/** Set in the card, which stands on the claim's page. The popup and the options page have none. */
export const PageAccess = createContext<Shell | null>(null);
