import { options, toChildArray, type ComponentChildren } from 'preact';

function textOf(children: ComponentChildren): string {
  return toChildArray(children)
    .map((child) => (typeof child === 'object' ? textOf(child.props.children) : child))
    .join('');
}

/**
 * A browser that translates the page swaps its text nodes for new ones, and Preact would go on updating the old. So once
 * anything but Preact has changed an island's nodes, an element that holds text is keyed by its words, and made afresh
 * when they change. Words that change must therefore have an element to themselves inside anything that has to last: a
 * button, a summary or a live region. This gives the way to watch an island, once it is drawn.
 */
export function surviveTranslation(): (island: Element) => void {
  let translated = false;
  const others = new MutationObserver(() => (translated = true));
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      render();
      // Those changes were Preact's own.
      others.takeRecords();
    });
  options.vnode = (vnode) => {
    const { type, key, props } = vnode;
    // Gaining a key remakes an element, so those that can hold the focus have theirs from the start.
    const keyed = translated ? typeof type === 'string' : type === 'button' || type === 'label';
    if (keyed && toChildArray(props.children).some((child) => child !== '' && typeof child !== 'object')) {
      vnode.key = `${key ?? ''}${textOf(props.children)}`;
    }
  };
  return (island) => others.observe(island, { subtree: true, childList: true });
}
