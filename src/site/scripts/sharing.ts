const TOAST_TIME = 2500;
let toastTimer: ReturnType<typeof setTimeout> | undefined;

function say(message: string): void {
  const toast = document.querySelector('.toast') as HTMLElement;
  toast.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ''), TOAST_TIME);
}

async function copy(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    say(done);
  } catch {
    const dialog = document.querySelector('.copy-by-hand') as HTMLDialogElement;
    const box = dialog.querySelector('textarea') as HTMLTextAreaElement;
    box.value = text;
    dialog.showModal();
    box.focus();
    box.select();
  }
}

async function copyMarkdown(download: string, id?: string): Promise<void> {
  try {
    const { site, rules } = (await (await fetch(download)).json()) as {
      site: string;
      rules: { id: string; markdown: string }[];
    };
    const { markdown } = rules.find((rule) => rule.id === id) as { markdown: string };
    // Its links name the host that the site was built for, which may not be this one.
    await copy(markdown.replaceAll(site, new URL('..', absolute(download)).href), 'Markdown copied');
  } catch {
    say('The rule could not be fetched. Check your connection.');
  }
}

function absolute(path: string): string {
  return new URL(path, location.href).href;
}

async function share(url: string): Promise<void> {
  try {
    await navigator.share({ url });
  } catch (error) {
    if ((error as Error).name !== 'AbortError') await copy(url, 'Link copied');
  }
}

/** Serves every copy and share button on the page, the calculators' among them. */
export function handleSharing(): void {
  document.addEventListener('click', ({ target }) => {
    const {
      copyLink,
      line,
      copyMarkdown: download,
      rule,
      share: shared,
    } = (target as Element).closest('button')?.dataset ?? {};
    if (copyLink && line) void copy(`${line} ${absolute(copyLink)}`, 'Copied for chat');
    else if (copyLink) void copy(absolute(copyLink), 'Link copied');
    else if (download) void copyMarkdown(download, rule);
    else if (shared) void share(absolute(shared));
  });
}
