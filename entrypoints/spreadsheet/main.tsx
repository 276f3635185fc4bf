import { Spreadsheet } from '@/components/spreadsheet/Spreadsheet';
import { refreshSettings } from '@/components/stores/settings-store';
import { mountPage } from '@/components/ui/mount-page';
import { msg } from '@/lib/locale/translate';

refreshSettings();
mountPage(<Spreadsheet />, msg('Check a spreadsheet'));
