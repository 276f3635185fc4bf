import { spawnWorker } from '@/lib/on-device/channel';

spawnWorker(() => window.close());
