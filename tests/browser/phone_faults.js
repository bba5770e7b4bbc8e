// Run in a page by test_phones.py: what would hinder someone who sees it at this size.
() => {
  const CONTROLS = "a[href], button, input, select, textarea, summary, .sheet h2";
  // Far piles may lie under a passing line of news, and these two areas lie under tiles by design.
  const EXEMPT =
    ".skip-link, .board-finish, .board-grip, .board-count, .board-pile:not([data-place])";
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    element.getBoundingClientRect().width > 1;
  const named = (element) =>
    `<${element.localName} class="${element.getAttribute("class") ?? ""}"> ${element.textContent.trim().replace(/\s+/g, " ").slice(0, 30)}`;

  /** What is open covers the rest on purpose, but a sheet must leave the table's top buttons. */
  function controlsInReach() {
    const cover = document.querySelector(
      "dialog:modal, details.menu[open], .scene-side dialog[open], [data-enlarged] .board-melds",
    );
    if (cover) return all(CONTROLS, cover);
    const sheet = all("dialog[open]").at(-1);
    if (!sheet) return all(CONTROLS);
    const bars = innerWidth < innerHeight ? ".board-start, .board-end, .banner" : ".banner";
    return [sheet, ...all(bars)].flatMap((part) => all(CONTROLS, part));
  }

  function covered(control) {
    control.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    const [{ x, y, width, height }] = control.getClientRects();
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    if (control.contains(top) || top?.closest("label")?.control === control) return [];
    return [`${named(control)} is ${top ? `covered by ${named(top)}` : "off the screen"}`];
  }

  /** The letters that show, of text that may be cut short. */
  function legible(element) {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const range = new Range();
    let letters = "";
    while (texts.nextNode()) {
      const text = texts.currentNode;
      const edges = [element, text.parentElement].map((box) => box.getBoundingClientRect().right);
      [...Array(text.length).keys()].forEach((i) => {
        range.setStart(text, i);
        range.setEnd(text, i + 1);
        if (range.getBoundingClientRect().right <= Math.min(...edges) + 1) letters += text.data[i];
      });
    }
    return letters;
  }

  function clippedAlike() {
    const cut = all("body *")
      .filter((element) => getComputedStyle(element).textOverflow === "ellipsis" && shown(element))
      .map((element) => element.closest("bdi") ?? element)
      .map((element) => ({ whole: element.textContent.trim(), part: legible(element).trim() }));
    return cut.flatMap((one, i) =>
      cut
        .slice(i + 1)
        .filter((other) => other.part === one.part && other.whole !== one.whole)
        .map((other) => `${one.whole} and ${other.whole} are clipped alike`),
    );
  }

  const tooWide = (element) => element.scrollWidth > element.clientWidth + 1;
  const right = (element) => element.getBoundingClientRect().right;
  const widestIn = (root) => all("*", root).reduce((a, b) => (right(b) >= right(a) ? b : a));
  const tooHigh = (element) => element.scrollHeight > element.clientHeight + 3;
  const faults = [
    ...[document.documentElement, ...all("dialog[open], .sheet-body, dialog .table-wrap")]
      .filter(tooWide)
      .map((element) => `${named(widestIn(element))} makes ${element.localName} scroll sideways`),
    ...all(".board-button, .board-tally, .board-status, .board-tip p, .button, form button")
      .filter((element) => shown(element) && (tooWide(element) || tooHigh(element)))
      .map((element) => `${named(element)} is too small for its text`),
    ...clippedAlike(),
  ];
  const news = all(".news p");
  for (const line of news) line.style.pointerEvents = "auto";
  const controls = controlsInReach().filter((one) => shown(one) && !one.matches(EXEMPT));
  faults.push(...controls.flatMap(covered));
  for (const line of news) line.style.pointerEvents = "";
  for (const scrolled of [window, ...all("dialog, .sheet-body")]) scrolled.scrollTo(0, 0);
  return faults;
};
