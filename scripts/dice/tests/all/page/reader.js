// What a reader sees of the page. The page itself has no script, and its policy would run none.
// Each function that may be asked too early returns null until it has its answer.

// The elements that fit a selector and are laid out, on the screen or off it.
function all(selector) {
  return [...document.querySelectorAll(selector)].filter(it => it.getClientRects().length > 0);
}

function one(selector) {
  const found = all(selector);
  return found.length === 1 ? found[0] : null;
}

function middleOf(area) {
  return [Math.round(area.left + area.width / 2), Math.round(area.top + area.height / 2)];
}

// Whether all of an area is within the window, and nothing covers or clips the element there.
function shows(element, area) {
  // Scrolling goes by whole pixels, and may leave a fraction of one outside.
  const isInWindow = Math.min(area.left, area.top) > -1
    && area.right < innerWidth + 1 && area.bottom < innerHeight + 1;
  return isInWindow && element.contains(document.elementFromPoint(...middleOf(area)));
}

function isInView(element) {
  return [...element.getClientRects()].every(area => shows(element, area));
}

function texts(selector) {
  return all(selector).map(element => element.textContent.trim());
}

function areas(selector) {
  return all(selector).map(element => element.getClientRects()[0]);
}

function read(selector) {
  const element = one(selector);
  return element && isInView(element) ? element.textContent.trim() : null;
}

function scrollAndRead(selector) {
  one(selector)?.scrollIntoView({block: "center", inline: "nearest"});
  return read(selector);
}

// The last line of an element's text, if its last character is in view.
function readLastLine(selector) {
  const element = one(selector);
  if (!element) return null;
  const text = element.lastChild;
  const end = new Range();
  end.setStart(text, text.length - 1);
  end.setEnd(text, text.length);
  return shows(element, end.getBoundingClientRect()) ? text.data.split("\n").pop() : null;
}

// Whether a line that is scrolled sideways has its number at the left edge of its box. The number is
// part of the line's own element, while the text that would be there is in an inner one.
function showsNumber(selector) {
  const line = one(selector);
  const box = line.closest(".files");
  const [, y] = middleOf(line.getBoundingClientRect());
  return box.scrollLeft > 0 && document.elementFromPoint(box.getBoundingClientRect().left + 9, y) === line;
}

// The point at which an element can be clicked, and the end of the address that this leads to.
function aimAt(selector) {
  if (scrollAndRead(selector) === null) return null;
  const element = one(selector);
  return [...middleOf(element.getClientRects()[0]), element.hash ?? location.hash];
}

function hasArrivedAt(hash) {
  return location.hash === hash || null;
}

function focusOn(selector) {
  one(selector)?.focus();
  return document.activeElement === one(selector) || null;
}

function scrollsSideways() {
  return document.documentElement.scrollWidth > innerWidth;
}
