export { getChromium as default } from '../../cli/dev/chromium.mjs';
