import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { runWorker } from '@/lib/on-device/worker';

export default defineUnlistedScript({
  main() {
    runWorker();
  },
});
