import { browser } from 'wxt/browser';
import { Popup } from '@/components/popup/Popup';
import { followChecks } from '@/components/stores/live-checks';
import { mountPage } from '@/components/ui/mount-page';

// A real popup takes its width from its content. In a tab, the window sets it.
browser.tabs.getCurrent().then((tab) => document.body.toggleAttribute('data-tab', Boolean(tab)));
followChecks();
mountPage(<Popup />);
