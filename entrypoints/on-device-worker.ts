import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { runWorker } from '@/lib/on-device/worker';
import { hasGpuFailed, noteGpuFailed } from '@/lib/storage/model-notes';
import { modelStore } from '@/lib/storage/weights-store';

export default defineUnlistedScript({
  main() {
    runWorker(modelStore, { hasGpuFailed, noteGpuFailed });
  },
});
