import { options, toChildArray, type ComponentChildren } from 'preact';

function textOf(children: ComponentChildren): string {
  return toChildArray(children)
    .map((child) => (typeof child === 'object' ? textOf(child.props.children) : child))
    .join('');
}

/**
 * A browser that translates the page swaps its text nodes for new ones, and Preact would go on updating the old. So an
 * element that holds text is keyed by its words, and made afresh when they change. Words that change must therefore
 * have an element to themselves inside anything that has to last: a button, a summary or a live region.
 */
export function surviveTranslation(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const { type, key, props } = vnode;
    if (typeof type === 'string' && toChildArray(props.children).some((child) => typeof child !== 'object')) {
      vnode.key = `${key ?? ''}${textOf(props.children)}`;
    }
    next?.(vnode);
  };
}
