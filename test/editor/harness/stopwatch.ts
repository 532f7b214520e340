import type { Page } from 'playwright-core';

/** The elements that show a result. With a pattern, their text must match it; without, they must change. */
export type Result = [selector: string, pattern?: RegExp];

/** Milliseconds from an action's last key or click until the page has its result, by the page's own clock. */
export async function timeUntil(page: Page, result: Result, action: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle(([selector, pattern]) => {
    const listening = new AbortController();
    let start = performance.now();
    for (const type of ['keydown', 'mousedown', 'beforeinput']) {
      addEventListener(type, (event) => (start = event.timeStamp), { capture: true, signal: listening.signal });
    }
    const before = [...document.querySelectorAll(selector)].map((element) => element.outerHTML).join();
    const elapsed = new Promise<number>((resolve, reject) => {
      setTimeout(() => reject(new Error(`${selector} did not show the result.`)), 120_000);
      new MutationObserver((_, observer) => {
        const elements = [...document.querySelectorAll(selector)];
        const isShown = pattern
          ? elements.some((element) => pattern.test(element.textContent ?? ''))
          : elements.map((element) => element.outerHTML).join() !== before;
        if (!isShown) return;
        resolve(performance.now() - start);
        observer.disconnect();
        listening.abort();
      }).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    });
    return { elapsed };
  }, result);
  await action();
  return watch.evaluate(({ elapsed }) => elapsed);
}
