/** Works each key out once. For inputs that come round again, from a range small enough to keep whole. */
export function remembered<T>(): (key: string, work: () => T) => T {
  const known = new Map<string, T>();
  return (key, work) => {
    const value = known.get(key) ?? work();
    known.set(key, value);
    return value;
  };
}
