/** The result of an operation, and the seconds that it took on the clock and on all threads. */
export async function timed<T>(operation: () => T | Promise<T>): Promise<{ result: T; wall: number; cpu: number }> {
  const [start, before] = [performance.now(), process.cpuUsage()];
  const result = await operation();
  const { user, system } = process.cpuUsage(before);
  return { result, wall: (performance.now() - start) / 1e3, cpu: (user + system) / 1e6 };
}
