import { create } from 'zustand';
import type { CheckRecord } from '@/lib/storage/check-record';

/** A page can read the card, so it holds the current check and nothing else. */
export const useCard = create<{ record: CheckRecord | null }>(() => ({ record: null }));
