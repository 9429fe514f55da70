import { href } from '../../ui/addresses.ts';

const status = document.querySelector('.offline') as HTMLElement;

export function isSaved(): boolean {
  try {
    return navigator.serviceWorker.controller !== null;
  } catch {
    return false;
  }
}

/** Starts or resumes saving the site, or looks for a new release. */
export async function saveForOffline(): Promise<void> {
  addEventListener('online', saveForOffline);
  // A network can also come back unannounced. Waiting as long as the page has been open doubles the wait each time.
  const retry = setTimeout(saveForOffline, performance.now());
  try {
    const [workers, script] = [navigator.serviceWorker, href('sw.js')];
    workers.oncontrollerchange = saveForOffline;
    // Registering would wait behind any update that hangs. The worker that is found may be another site's, above ours.
    const registration = await workers.getRegistration();
    if (registration?.active?.scriptURL === origin + script) {
      clearTimeout(retry);
      status.textContent = 'Ready for offline use.';
      await registration.update();
    } else await workers.register(script);
  } catch {
    // Offline, or the browser refuses workers or storage. The page needs neither.
  }
}

/** Leaves it to the reader whether to spend the data. Plain HTTP has no workers to save with. */
export function offerToSave(): void {
  const button = status.lastElementChild as HTMLButtonElement;
  button.hidden = !isSecureContext;
  button.onclick = () => {
    status.textContent = 'Saving…';
    void saveForOffline();
  };
}
