// Times in the reader's own zone, and the countdown to the next tour.

const TICK_MS = 500;

/** @param {ParentNode} root */
export function showLocalTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    time.textContent = new Date(time.dateTime).toLocaleString(document.documentElement.lang, {
      weekday: "long",
      day: "numeric",
      month: "long",
      hour: "2-digit",
      minute: "2-digit",
    });
  }
  for (const clock of root.querySelectorAll("[data-seconds]")) {
    countDown(clock, Date.now() + 1000 * Number(clock.getAttribute("data-seconds")));
  }
}

/** @param {Element} clock @param {number} end */
function countDown(clock, end) {
  const left = Math.max(0, Math.ceil((end - Date.now()) / 1000));
  clock.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  if (left && clock.isConnected) setTimeout(countDown, TICK_MS, clock, end);
}
