import { MOST_CHARACTERS } from './limits.ts';
import { DiceError } from './mistake.ts';
import { refusalOfPhrase } from './phrases.ts';

/** How many texts are tried for one fix, so that a refusal stays quick. */
const MOST_TRIES = 12;

type Read = (text: string) => unknown;

export function mistakeIn(text: string, read: Read): DiceError | undefined {
  try {
    read(text);
    return undefined;
  } catch (error) {
    if (error instanceof DiceError) return error;
    throw error;
  }
}

/** A mistake's `choice`th fix as a roll that can be read, with any mistakes further on mended in the same way. */
function mended(text: string, mistake: DiceError, choice: number, read: Read): string | undefined {
  let tries = 0;
  function follow(fix: string, unread: number): string | undefined {
    if (++tries > MOST_TRIES) return undefined;
    const next = mistakeIn(fix, read);
    if (!next) return fix;
    // A mistake at the same place means that the fix was wrong.
    if (fix.length - next.start >= unread) return undefined;
    const { fixes, end } = next;
    for (const each of next.message === mistake.message ? fixes.slice(choice, choice + 1) : fixes) {
      // Only a first fix may turn the rest into a comment, or each later word would offer its own.
      const whole = each.includes('#') === fix.includes('#') && follow(each, fix.length - end);
      if (whole) return whole;
    }
    return undefined;
  }
  const fix = mistake.fixes[choice]?.trim().replace(/ {2,}/g, ' ') ?? '';
  return follow(fix, text.trimEnd().length - mistake.end)?.replace(/ {2,}/g, ' ');
}

function withSoundFixes(text: string, mistake: DiceError, read: Read): DiceError {
  const fixes = mistake.fixes.flatMap((_, choice) => mended(text, mistake, choice, read) ?? []);
  return new DiceError(mistake.message, mistake, [...new Set(fixes)]);
}

/** The refusal that a reader gets. Every fix in it is a roll that `read` takes. */
export function refusalOf(text: string, mistake: DiceError, read: Read): DiceError {
  // A text that is too long is not searched.
  const phrase = text.length <= 2 * MOST_CHARACTERS ? refusalOfPhrase(text) : undefined;
  const reworded = phrase && withSoundFixes(text, phrase, read);
  return reworded?.fixes.length ? reworded : withSoundFixes(text, mistake, read);
}
