// Runs before anything is installed, so it is plain JavaScript with no dependencies.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const STAMP = 'node_modules/.installed-lock';
const lock = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== lock) {
  execSync('npm ci --include=dev --ignore-scripts --loglevel=error', { stdio: 'inherit' });
  writeFileSync(STAMP, lock);
}
