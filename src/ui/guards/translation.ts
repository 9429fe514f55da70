import { options, toChildArray, type ComponentChildren, type VNode } from 'preact';

function textOf(children: ComponentChildren): string {
  return toChildArray(children)
    .map((child) => (typeof child === 'object' ? textOf(child.props.children) : child))
    .join('');
}

function keyByWords(vnode: VNode): void {
  const { type, key, props } = vnode;
  const holdsText = toChildArray(props.children).some((child) => child !== '' && typeof child !== 'object');
  if (typeof type === 'string' && holdsText) vnode.key = `${key ?? ''}${textOf(props.children)}`;
}

/**
 * A browser that translates the page swaps its text nodes for new ones, and Preact would go on updating the old. So once
 * anything but Preact has changed an island's nodes, an element that holds text is keyed by its words, and made afresh
 * when they change. Words that change must therefore have an element to themselves inside anything that has to last: a
 * button, a summary or a live region. This gives the way to watch an island that has been drawn.
 */
export function surviveTranslation(): (island: Element, redraw: () => void) => void {
  const redraws: (() => void)[] = [];
  const others = new MutationObserver(() => {
    others.disconnect();
    options.vnode = keyByWords;
    // Every element needs its key before its words next change.
    for (const redraw of redraws) redraw();
  });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      render();
      // Those changes were Preact's own.
      others.takeRecords();
    });
  return (island, redraw) => {
    redraws.push(redraw);
    others.observe(island, { subtree: true, childList: true });
  };
}
