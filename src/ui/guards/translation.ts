import { options } from 'preact';

/**
 * A browser that translates the page swaps its text nodes for new ones, and Preact would go on updating the old. So each
 * element is keyed by its own text, and is made afresh when that changes. Text that changes must therefore have an
 * element to itself inside anything that has to last: a button, a summary or a live region.
 */
export function surviveTranslation(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    if (typeof vnode.type === 'string') {
      const text = [vnode.props.children]
        .flat()
        .filter((child) => typeof child === 'string' || typeof child === 'number');
      if (text.length > 0) vnode.key = `${vnode.key ?? ''}${text.join('')}`;
    }
    next?.(vnode);
  };
}
