import { pathToFileURL } from 'node:url';
import { test } from '../support/fixtures';
import { expectInstalls } from '../support/installed';

// npm builds the last commit in a clone, which needs the registry.
test('the command works when installed from a git URL', async ({ model }) => {
  await expectInstalls(`git+${pathToFileURL(process.cwd())}`, model, '--allow-git=all');
});
