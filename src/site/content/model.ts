import type { CollectionEntry } from 'astro:content';
import type { Calculator } from '../../calculator/calculator.ts';
import type { Rulings } from '../../calculator/inputs/fields.ts';
import type { EveningData, GameData, RuleData } from './schemas.ts';
import type { Tables } from './tables.ts';

/** Anything with a page of its own. */
export interface Page {
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly href: string;
  readonly game: Game;
}

export interface Written {
  readonly entry: CollectionEntry<'games' | 'evenings' | 'chapters' | 'rules'>;
  /** From the project's root, for errors. */
  readonly file: string;
}

export interface Game extends GameData, Written {
  readonly id: string;
  readonly href: string;
  /** SVG markup. */
  readonly emblem: string;
  readonly switches: Rulings;
  readonly tables: Tables;
  readonly chapters: Chapter[];
  /** In reading order. */
  readonly rules: Rule[];
  readonly calculatorPages: CalculatorPage[];
  evening?: Evening;
}

/** A game's “First evening”, whose body is the scene. */
export interface Evening extends Readonly<EveningData>, Page, Written {}

export interface Chapter extends Page, Written {
  readonly number: number;
  readonly rules: Rule[];
}

export interface Rule extends Readonly<RuleData>, Page, Written {
  readonly chapter: Chapter;
  readonly calculatorPages: CalculatorPage[];
}

/** A calculator in its place in the book. */
export interface CalculatorPage extends Page {
  readonly calculator: Calculator;
  readonly rule: Rule;
}
