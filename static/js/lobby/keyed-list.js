/**
 * Makes a list show `items`. An item that has not changed keeps its element, so that a refresh
 * takes away neither the keyboard's focus nor a click in progress.
 * @template Item
 * @param {Element} list
 * @param {(item: Item) => Element} draw
 * @returns {(items: Item[]) => void}
 */
export function keyedList(list, draw) {
  /** @type {Map<string, Element>} */
  let shown = new Map();
  return (items) => {
    const previous = shown;
    shown = new Map(
      items.map((item) => {
        const key = JSON.stringify(item);
        return [key, previous.get(key) ?? draw(item)];
      }),
    );
    for (const [key, element] of previous) if (!shown.has(key)) element.remove();
    let next = list.firstElementChild;
    for (const element of shown.values()) {
      if (element === next) next = next.nextElementSibling;
      else list.insertBefore(element, next);
    }
  };
}
