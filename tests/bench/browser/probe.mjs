/** Runs in each page before its own scripts, from its source text, so it can use nothing outside itself. */
export function probe() {
  const PATIENCE_MS = 20_000;
  const STILL_MS = 60;
  const ANY_CHANGE = { subtree: true, childList: true, characterData: true, attributes: true };
  const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
  const all = (selector) => [...document.querySelectorAll(selector)];
  const named = (node) => [node?.nodeName.toLowerCase(), ...(node?.classList ?? [])].join('.');
  const seen = { shifts: [], live: [] };
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({ type, buffered: true });

  observe('largest-contentful-paint', ({ startTime }) => (seen.largestPaint = startTime));
  // Emulating a phone counts as recent input, so no shift is excused for that.
  observe('layout-shift', ({ value, sources }) => seen.shifts.push({ value, moved: named(sources[0]?.node) }));
  addEventListener('keydown', ({ timeStamp }) => (seen.keyAt = timeStamp), true);
  addEventListener('pointerup', ({ timeStamp }) => (seen.liftedAt = timeStamp), true);
  new MutationObserver((changes) => seen.live.push(...changes.map(() => performance.now()))).observe(document, {
    subtree: true,
    attributeFilter: ['data-live'],
  });

  /** Resolves as soon as the document has changed so as to pass the test. */
  function until(test, awaited) {
    return new Promise((resolve, reject) => {
      const observer = new MutationObserver(check);
      function check() {
        if (!test()) return;
        observer.disconnect();
        resolve();
      }
      observer.observe(document, ANY_CHANGE);
      setTimeout(() => reject(new Error(`Gave up waiting for ${awaited} at ${location}`)), PATIENCE_MS);
      check();
    });
  }

  /** A message posted from a frame's callback is delivered once that frame has been laid out and painted. */
  function painted() {
    const { port1, port2 } = new MessageChannel();
    requestAnimationFrame(() => port2.postMessage(null));
    return new Promise((resolve) => (port1.onmessage = () => resolve(performance.now())));
  }

  /** When the first frame is painted in which these elements are there, and differ from now. */
  async function repainted(selector, property = 'textContent') {
    const read = () => `${all(selector).map((element) => element[property])}`;
    const before = read();
    await until(() => !['', before].includes(read()), `a change in ${selector}`);
    return painted();
  }

  /** When the last of the changes that the next event makes in an element is painted, so that putting off work hides none. */
  async function lastRepaint(selector, event = 'keydown') {
    await new Promise((resolve) => addEventListener(event, resolve, { once: true, capture: true }));
    let latest = painted();
    const observer = new MutationObserver(() => (latest = painted()));
    observer.observe(document.querySelector(selector), ANY_CHANGE);
    let awaited;
    while (awaited !== latest) await (awaited = latest).then(() => pause(STILL_MS));
    observer.disconnect();
    return latest;
  }

  /** A peer's calculator does not say when it is live, so its button is pressed until the answer moves. */
  function pressUntilLive() {
    let first;
    const timer = setInterval(async () => {
      const output = document.querySelector('#calculator output');
      if (!output) return;
      first ??= output.textContent;
      document.querySelector('#calculator button').click();
      // Vue renders in a microtask, and so does Preact.
      await Promise.resolve();
      if (output.textContent === first) return;
      seen.live.push(performance.now());
      clearInterval(timer);
    }, 10);
  }

  /** Enters a whole query the moment that there is a box for it, so that nobody's typing speed is timed. */
  async function enterQuery(query) {
    const box = () => document.activeElement.matches('input') && document.activeElement;
    while (!box()) await pause(0);
    box().value = query;
    box().dispatchEvent(new InputEvent('input', { bubbles: true }));
  }

  window.bench = { seen, repainted, lastRepaint, pressUntilLive, enterQuery };
}
