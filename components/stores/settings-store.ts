import { create } from 'zustand';
import { t } from '@/lib/locale/translate';
import {
  loadSettings,
  SETTINGS_CHANNEL,
  type Settings,
  type SettingsChange,
  saveSettings,
} from '@/lib/storage/settings';
import { messageOf } from '@/lib/wording/failures';

interface SettingsState {
  settings: Settings | null;
  problem: string | null;
}

export const useSettings = create<SettingsState>(() => ({ settings: null, problem: null }));

export async function refreshSettings(): Promise<void> {
  try {
    useSettings.setState({ settings: await loadSettings(), problem: null });
  } catch (error) {
    useSettings.setState({
      problem: t('The settings could not be opened: {cause}', { cause: messageOf(error) }),
    });
  }
}

const otherTabs = new BroadcastChannel(SETTINGS_CHANNEL);
otherTabs.onmessage = refreshSettings;

/** Has every open page read the settings, keys and tests again. */
export function announceSettings(): Promise<void> {
  otherTabs.postMessage(null);
  return refreshSettings();
}

/** A function is given the settings as they are stored at that moment, which another tab may have changed. */
export async function changeSettings(change: SettingsChange): Promise<void> {
  await saveSettings(change);
  await announceSettings();
}
