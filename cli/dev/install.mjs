// Runs before anything is installed, so it is plain JavaScript with no dependencies.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const STAMP = 'node_modules/.installed-lock';
const lock = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
// npm runs `prepare` after its own install, which must not be made a second time.
const installed = process.argv.includes('--if-missing')
  ? existsSync('node_modules/wxt')
  : existsSync(STAMP) && readFileSync(STAMP, 'utf8') === lock;

if (!installed) {
  // A global install from git passes its own settings down.
  execSync('npm ci --include=dev --ignore-scripts --global=false --dry-run=false --prefix=.', {
    stdio: ['ignore', 2, 2],
  });
  writeFileSync(STAMP, lock);
}
