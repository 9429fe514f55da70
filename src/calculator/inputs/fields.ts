interface Labelled<V> {
  readonly label: string;
  readonly default: V;
  readonly hint?: string;
  /** The heading that this field is folded away under. */
  readonly fold?: string;
  /** Kept up by rolls and buttons, so its control shows only where a link has it wrong. */
  readonly progress?: boolean;
  /** The report shows its value, so its fold need not open for it. */
  readonly shownElsewhere?: boolean;
}

export interface IntegerField extends Labelled<number> {
  readonly kind: 'integer';
  readonly min: number;
  readonly max: number;
  readonly step: number;
  /** A modifier, shown with its sign. */
  readonly signed?: boolean;
}

export interface ChoiceField<V extends string = string> extends Labelled<V> {
  readonly kind: 'choice';
  readonly options: Readonly<Record<V, string>>;
}

/** A choice between readings of an unclear rule. The first is the default. */
export interface Ruling<V extends string = string> extends ChoiceField<V> {
  readonly rule: string;
}

export interface ToggleField extends Labelled<boolean> {
  readonly kind: 'toggle';
}

export interface TextField extends Labelled<string> {
  readonly kind: 'text';
  readonly limit: number;
  /** It may run to several lines, with indents. */
  readonly paragraphs?: boolean;
  /** Each line stands by itself, and a link repeats the field for each. */
  readonly repeated?: boolean;
}

/** Whole numbers in order, such as a set of dice. */
export interface ListField extends Labelled<readonly number[]> {
  readonly kind: 'list';
  readonly item: IntegerField;
  readonly limit: number;
}

export interface Member {
  readonly name: string;
  readonly score: number;
}

/** In a link, a roster is `name` and `score`, repeated in pairs. */
export interface RosterField extends Labelled<readonly Member[]> {
  readonly kind: 'roster';
  readonly name: TextField;
  readonly score: IntegerField;
  readonly limit: number;
}

export type Field = IntegerField | ChoiceField | ToggleField | TextField | ListField | RosterField;
export type Fields = Readonly<Record<string, Field>>;
export type Rulings = Readonly<Record<string, Ruling>>;
export type Value = Field['default'];
export type Values = Readonly<Record<string, Value>>;
export type ValuesOf<F extends Fields> = { readonly [K in keyof F]: F[K]['default'] };

type Extras = Pick<Labelled<unknown>, 'hint' | 'fold' | 'progress' | 'shownElsewhere'>;
type IntegerExtras = Extras & Partial<Pick<IntegerField, 'step' | 'signed'>>;

export function integer(label: string, min: number, max: number, start: number, extras?: IntegerExtras): IntegerField {
  return { kind: 'integer', label, min, max, default: start, step: 1, ...extras };
}

export function modifier(label: string, min: number, max: number, start: number, extras?: IntegerExtras): IntegerField {
  return integer(label, min, max, start, { signed: true, ...extras });
}

export function choice<V extends string>(
  label: string,
  options: Record<V, string>,
  start: NoInfer<V>,
  extras?: Extras,
): ChoiceField<V> {
  return { kind: 'choice', label, options, default: start, ...extras };
}

export function ruling<V extends string>(label: string, rule: string, readings: Record<V, string>): Ruling<V> {
  return { ...choice(label, readings, Object.keys(readings)[0] as V), rule };
}

export function toggle(label: string, extras?: Extras): ToggleField {
  return { kind: 'toggle', label, default: false, ...extras };
}

export function text(label: string, limit: number, extras?: Extras): TextField {
  return { kind: 'text', label, limit, default: '', ...extras };
}

export function list(label: string, item: IntegerField, limit: number, extras?: Extras): ListField {
  return { kind: 'list', label, item, limit, default: [], ...extras };
}

/** A count of how far a series has come. */
export function counter(label: string, max: number): IntegerField {
  return integer(label, 0, max, 0, { progress: true });
}

export function defaultsOf<F extends Fields>(fields: F): ValuesOf<F> {
  return mapValues(fields, (field) => field.default) as ValuesOf<F>;
}

export function mapValues<K extends string, A, B>(
  record: Readonly<Record<K, A>>,
  change: (value: A, key: K) => B,
): Record<K, B> {
  const entries = Object.entries<A>(record).map(([key, value]) => [key, change(value, key as K)]);
  return Object.fromEntries(entries) as Record<K, B>;
}

export function pick<T extends object, K extends keyof T>(record: T, ...keys: K[]): Pick<T, K> {
  return Object.fromEntries(keys.map((key) => [key, record[key]])) as Pick<T, K>;
}
