// Loaded into a server under test: reports what the process has used, and ends it if the run itself ends.
process.on('message', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  process.send({ cpuUs: userCPUTime + systemCPUTime, peakMb: (maxRSS * 1024) / 1e6 });
});
process.on('disconnect', () => process.exit());
