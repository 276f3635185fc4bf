// Preloaded into the command by the benchmarks.
process.on('exit', () => console.error(`peak-kb ${process.resourceUsage().maxRSS}`));
