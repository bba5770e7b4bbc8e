// Fills the browser's cache with the next page's files while this one is read.
// Safari ignores <link rel="prefetch">.

/** Of a browser's six connections, this leaves some for what the player presses. */
const AT_ONCE = 4;

const urls = document.querySelector("[data-prefetch]")?.getAttribute("data-prefetch")?.split(" ");

async function downloadTheRest() {
  for (let url; (url = urls?.shift());)
    await fetch(url)
      .then((response) => response.arrayBuffer())
      .catch(() => {});
}

for (let count = 0; count < AT_ONCE; count++) void downloadTheRest();
