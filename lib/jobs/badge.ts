import { browser } from 'wxt/browser';
import type { Assessment, Outcome } from '@/lib/check/schema';
import { t } from '@/lib/locale/translate';
import { headline } from '@/lib/wording/verdict';

const FINISHED: Record<Outcome, [text: string, color: string]> = {
  true: ['✓', '#17663f'],
  false: ['✕', '#a62b24'],
  abstain: ['?', '#4d5868'],
  error: ['!', '#8a5200'],
};

let current: string | undefined;

function setBadge(text: string, color: string, status: string): void {
  if (status === current) return;
  current = status;
  browser.action.setBadgeText({ text });
  browser.action.setBadgeBackgroundColor({ color });
  browser.action.setTitle({ title: status ? `Caveat: ${status}` : 'Caveat' });
}

export function showBadge(running: number, assessment: Assessment): void {
  if (running > 0 || !assessment.outcome) setBadge('…', '#2b4c9b', t('Checking…'));
  else setBadge(...FINISHED[assessment.outcome], headline(assessment));
}

export function clearBadge(): void {
  setBadge('', '#2b4c9b', '');
}
