// Tells a browser that is too old to play. It is no module, and in old syntax, so that any runs it.

(function () {
  const isRecent =
    "reportError" in window && "HTMLDialogElement" in window && "hasOwn" in Object && "at" in [];
  const notice = document.getElementById("old-browser");
  if (notice && !isRecent) notice.hidden = false;
})();
