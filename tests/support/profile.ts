import { createHash } from 'node:crypto';
import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFile } from './cli';

/** Chromium names an unpacked extension by a hash of its path, in the letters a to p. */
function idOf(extension) {
  const hash = createHash('sha256').update(realpathSync(extension)).digest('hex');
  return hash.slice(0, 32).replace(/./g, (digit) => 'abcdefghijklmnop'[Number.parseInt(digit, 16)]);
}

/** A new profile that allows the extension these origins and private windows. Granting them later takes seconds. */
export function newProfile(extension, origins) {
  const profile = scratchFile('profile');
  const permissions = { explicit_host: origins };
  const settings = {
    incognito: true,
    active_permissions: permissions,
    granted_permissions: permissions,
    runtime_granted_permissions: permissions,
  };
  mkdirSync(join(profile, 'Default'), { recursive: true });
  writeFileSync(
    join(profile, 'Default/Preferences'),
    JSON.stringify({ extensions: { settings: { [idOf(extension)]: settings } } }),
  );
  // The address bar's popups are web pages, which every start would load. As a flag, this would replace Playwright's list.
  const off = ['webui-omnibox-popup@2', 'webui-omnibox-aim-popup@2'];
  writeFileSync(join(profile, 'Local State'), JSON.stringify({ browser: { enabled_labs_experiments: off } }));
  return profile;
}
