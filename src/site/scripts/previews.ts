/** The previews' code is fetched when a reader first reaches a linked rule, and hears of all that happens from then on. */
export function previewRules(): void {
  let code: Promise<typeof import('../previews/follow.ts')> | undefined;
  for (const type of ['pointerover', 'focusin', 'focusout', 'keydown']) {
    document.addEventListener(type, (event) => {
      const link = (event.target as Element).closest<HTMLElement>('a[data-preview]');
      if (link) code ??= import('../previews/follow.ts');
      void code?.then(({ follow }) => follow(event, link));
    });
  }
}
