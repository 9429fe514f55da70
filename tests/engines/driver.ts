/** All that the tests ask of a browser. Clicks and keys are real ones, since copying needs a reader's gesture. */
export interface Driver {
  goto(address: string): Promise<void>;
  /** The value of an expression in the page, awaited. */
  evaluate(expression: string): Promise<unknown>;
  click(selector: string): Promise<void>;
  /** Presses keys together, in whatever has the focus. */
  press(...keys: string[]): Promise<void>;
  /** A PDF of the page. WebKitGTK cannot be asked for one. */
  print?(paper: { format: 'A4' | 'Letter'; landscape?: boolean }): Promise<Uint8Array>;
  quit(): Promise<void>;
}

/** Starts a browser, which sends every request that is not for this machine to `proxy`. */
export type Launch = (proxy: string) => Promise<Driver>;
