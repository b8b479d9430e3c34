/** Keeps the screen on until the returned function is called. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const release = () => lock?.then((held) => held?.release());
  // The browser takes the lock away whenever the page is hidden, and may refuse it to save power.
  const request = () => {
    if (document.hidden) return;
    void release();
    lock = navigator.wakeLock?.request("screen").catch(() => null);
  };
  request();
  document.addEventListener("visibilitychange", request);
  return () => {
    document.removeEventListener("visibilitychange", request);
    void release();
  };
}
