const TOAST_TIME = 2500;
let toastTimer: ReturnType<typeof setTimeout> | undefined;
let olderWays: Promise<typeof import('../copying/older-ways.ts')> | undefined;

const fetchOlderWays = (): NonNullable<typeof olderWays> => (olderWays ??= import('../copying/older-ways.ts'));

function say(message: string): void {
  const toast = document.querySelector('.toast') as HTMLElement;
  toast.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.textContent = ''), TOAST_TIME);
}

/** Safari copies only during the tap itself, so text that is still on its way is handed over as a promise. */
function write(text: string | Promise<string>): Promise<void> {
  if (typeof text === 'string') return navigator.clipboard.writeText(text);
  const type = 'text/plain';
  return navigator.clipboard.write([new ClipboardItem({ [type]: text.then((all) => new Blob([all], { type })) })]);
}

async function copy(text: string | Promise<string>, done: string): Promise<void> {
  try {
    await write(text);
    say(done);
  } catch {
    try {
      const [{ copyAnotherWay }, all] = await Promise.all([fetchOlderWays(), text]);
      copyAnotherWay(all, () => say(done));
    } catch {
      say('Nothing was copied. Check your connection.');
    }
  }
}

async function fetchMarkdown(download: string, id?: string): Promise<string> {
  const { ruleMarkdown } = await import('../downloads/rule-markdown.ts');
  return ruleMarkdown(absolute(download), id);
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
  // Plain HTTP has no clipboard, and what replaces it must be here before the tap.
  if (!navigator.clipboard) void fetchOlderWays();
  document.addEventListener('click', ({ target }) => {
    const {
      copyLink,
      copyText,
      copied = '',
      line,
      copyMarkdown: download,
      rule,
      share: shared,
    } = (target as Element).closest('button')?.dataset ?? {};
    if (copyLink && line) void copy(`${line} ${absolute(copyLink)}`, 'Copied for chat');
    else if (copyLink) void copy(absolute(copyLink), 'Link copied');
    else if (copyText) void copy(copyText, copied);
    else if (download) void copy(fetchMarkdown(download, rule), copied);
    else if (shared) void share(absolute(shared));
  });
}
