// For whatever shows the date or a countdown, so that it never falls behind the clock.

/** Calls back as each minute begins, and on waking, since timers stop while a device sleeps. @param {() => unknown} listener @param {AbortSignal} [until] */
export function eachMinute(listener, until) {
  const wait = () => setTimeout(tick, 60_000 - (Date.now() % 60_000));
  function tick() {
    if (until?.aborted) return;
    listener();
    wait();
  }
  wait();
  const wake = () => document.hidden || listener();
  document.addEventListener("visibilitychange", wake, { signal: until });
}
