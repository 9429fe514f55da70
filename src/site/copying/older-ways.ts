import { adoptStyles } from '../../ui/adopt-styles.ts';
import styles from './by-hand.css?inline';

adoptStyles(styles);

const BY_HAND = `<dialog class="copy-by-hand" aria-labelledby="copy-by-hand">
<label id="copy-by-hand" for="text-to-copy">Nothing is copied yet. Here is the text.</label>
<textarea id="text-to-copy" rows="5" readonly></textarea><button>Copy</button><button>Close</button></dialog>`;
type Parts = [label: HTMLElement, box: HTMLTextAreaElement, copy: HTMLElement, close: HTMLElement];

/** Works over plain HTTP, during a tap. Safari needs a selection, and one outside a text box leaves the focus alone. */
function copyByCommand(text: string): boolean {
  const selected = Object.assign(document.createElement('span'), { className: 'unseen', textContent: text });
  (document.querySelector(':modal') ?? document.body).append(selected);
  getSelection()?.selectAllChildren(selected);
  let isCopied = false;
  document.oncopy = (event) => {
    event.preventDefault();
    event.clipboardData?.setData('text/plain', text);
    isCopied = true;
  };
  document.execCommand('copy');
  document.oncopy = null;
  selected.remove();
  return isCopied;
}

/** Its button gives a fresh tap to a browser for which the text came too long after the first. */
function offerByHand(text: string, onCopied: () => void): void {
  document.body.insertAdjacentHTML('beforeend', BY_HAND);
  const dialog = document.body.lastElementChild as HTMLDialogElement;
  const [label, box, copy, close] = [...dialog.children] as Parts;
  box.value = text;
  copy.onclick = () => {
    box.select();
    if (document.execCommand('copy')) {
      dialog.close();
      onCopied();
    } else {
      label.textContent = 'This browser will not copy for you. The text is selected, ready to copy.';
      box.focus();
    }
  };
  close.onclick = () => dialog.close();
  dialog.onclose = () => dialog.remove();
  dialog.showModal();
  box.select();
}

/** For a page that has no clipboard, or is refused it. */
export function copyAnotherWay(text: string, onCopied: () => void): void {
  if (copyByCommand(text)) onCopied();
  else offerByHand(text, onCopied);
}
