import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { mountView } from '@/components/card/mount-view';

export default defineUnlistedScript({
  main() {
    mountView();
  },
});
