import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { mountView } from '@/components/card/mount-view';
import { localise } from '@/lib/page/localise';

export default defineUnlistedScript({
  main() {
    localise();
    mountView();
  },
});
