/** Strings become text, so nothing that a reader types is ever read as markup. */
export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Readonly<Record<string, string>> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = setAttributes(document.createElement(tag), attributes);
  made.append(...children);
  return made;
}

export function setAttributes<E extends Element>(target: E, attributes: Readonly<Record<string, string>>): E {
  for (const [name, value] of Object.entries(attributes)) target.setAttribute(name, value);
  return target;
}
