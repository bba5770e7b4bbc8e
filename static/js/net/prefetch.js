// Fills the browser's cache with the next page's files while this one is read.
// Safari ignores <link rel="prefetch">.

window.addEventListener("DOMContentLoaded", () => {
  const urls = document.querySelector("[data-prefetch]")?.getAttribute("data-prefetch") ?? "";
  // `keepalive` lets a download go on when the player is quick to leave.
  for (const url of urls.split(" "))
    fetch(url, { keepalive: true, priority: "low" })
      .then((response) => response.arrayBuffer())
      .catch(() => {});
});
