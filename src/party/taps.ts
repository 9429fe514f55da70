import type { Seated } from '../calculator/rolls/play.ts';
import { CHARACTER, itemsOf } from './items.ts';
import type { Sitting } from './sitters.ts';

/** The seats after each kind of tap. The last seat in a list is the one that was tapped last. */
type Seats = readonly Seated[];

/** What the next character inherits, so that the same roll for someone else is one tap. */
function pickOf(seated: Seated | undefined): Pick<Seated, 'pick' | 'variant'> {
  return { pick: seated?.pick, variant: seated?.variant };
}

export function tapName({ use }: Sitting, seats: Seats, id: string): Seats {
  const [own, others] = [seats.filter((each) => each.id === id), seats.filter((each) => each.id !== id)];
  const joining = { id, at: 0, ...pickOf(seats.at(-1)) };
  if (use.gathers) return own.length > 0 ? others : [...seats, joining];
  if (use.together) return [joining];
  if (own.length > 0) return [...others, ...own];
  const empty = use.seats.findIndex((_, at) => seats.every((each) => each.at !== at));
  const at = empty >= 0 ? empty : (seats[0]?.at ?? 0);
  const replaced = seats.find((each) => each.at === at);
  return [...seats.filter((each) => each !== replaced), { ...joining, at, ...(replaced && pickOf(replaced)) }];
}

export function tapEveryone({ party }: Sitting, seats: Seats): Seats {
  return itemsOf(party, CHARACTER).map(({ id }) => ({ id, at: 0, ...pickOf(seats.at(-1)) }));
}

/** Moves the last character to another seat. Whoever was in it takes theirs. */
export function tapSeat({ use }: Sitting, seats: Seats, at: number): Seats {
  const last = seats.at(-1);
  if (!last || last.at === at) return seats;
  const others = seats.slice(0, -1);
  if (use.overlap && others.length > 0) return [last, { ...last, at }];
  return [...others.map((other) => ({ ...other, at: last.at })), { ...last, at }];
}

export function tapPick({ use }: Sitting, seats: Seats, pick: string | undefined, variant?: string): Seats {
  return seats.map((each) => (use.together || each === seats.at(-1) ? { ...each, pick, variant } : each));
}

export function tapLeave({ use }: Sitting, seats: Seats): Seats {
  return use.together ? [] : seats.filter(({ id }) => id !== seats.at(-1)?.id);
}
