/** Non-Lethal damage for each turn in which a Sickened character acts. */
export const SICKENED_DAMAGE = 1;
