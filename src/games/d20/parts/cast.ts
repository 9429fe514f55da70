import { group, type Group, type Look } from '../../../calculator/odds/outcomes.ts';
import type { FacesBlock } from '../../../calculator/report/report.ts';
import type { Verdict } from '../../../calculator/rolls/roll.ts';
import { inTurn } from '../../../dice/die.ts';
import { added, span } from '../../../dice/format.ts';
import { cast, castOdds, CRITICAL_FAILURE, criticalNumber, isAutomatic, miscastNumber } from '../rules/cast.ts';
import type { Cast, CastRulings, Outcome, Spell } from '../rules/cast.ts';
import { CRITICAL_SUCCESS, D20 } from '../rules/check.ts';
import { tires } from '../rules/fatigue.ts';
import { explainTotal, FACES, REROLL } from './check.ts';

export const LOOKS: Record<Outcome, Look> = {
  success: { name: 'Success', tone: 'success', mark: '✓' },
  'partial-1': { name: 'Partial, short by 1', tone: 'mixed', mark: 'P1' },
  'partial-2': { name: 'Partial, short by 2', tone: 'mixed', mark: 'P2', pale: true },
  'partial-3': { name: 'Partial, short by 3', tone: 'mixed', mark: 'P3' },
  failure: { name: 'Failure', tone: 'failure', mark: '✗' },
  miscast: { name: 'Miscast', tone: 'harm', mark: 'M' },
  'critical-failure': { name: 'Critical failure', tone: 'critical', mark: 'CF' },
};

export function castOutcomes(spell: Spell, rulings: CastRulings): Group<Outcome> {
  return group('Outcome', LOOKS, castOdds(spell, rulings));
}

export function criticalRange(critical: number): string {
  return span(CRITICAL_FAILURE, criticalNumber(critical));
}

export function miscastRange(critical: number): string {
  return span(criticalNumber(critical) + 1, miscastNumber(critical));
}

/** What a first die gives. A natural 20 gets the worst re-roll, so a success there is a sure one. */
function outcomeOf(die: number, spell: Spell, rulings: CastRulings): Outcome {
  return cast(inTurn(die, D20.low), spell, rulings).outcome;
}

/** The lowest re-roll that succeeds after a natural 20. */
export function rerollNeeded(spell: Spell, rulings: CastRulings): number | undefined {
  return FACES.find((die) => cast(inTurn(CRITICAL_SUCCESS, die), spell, rulings).outcome === 'success');
}

export function describeNeed(spell: Spell, rulings: CastRulings): string {
  const least = FACES.find((die) => outcomeOf(die, spell, rulings) === 'success');
  if (least === D20.low) return 'Automatic success';
  if (least === CRITICAL_SUCCESS) return `You need a natural ${least}`;
  const reroll = rerollNeeded(spell, rulings);
  if (least !== undefined && reroll === D20.low) return `You need ${least} or more`;
  // Where the re-roll replaces it, a natural 20 can miss though a lower die would hit.
  if (least !== undefined)
    return `You need ${span(least, CRITICAL_SUCCESS - 1)}, or ${CRITICAL_SUCCESS} then ${reroll}+`;
  return reroll ? `You need a natural ${CRITICAL_SUCCESS}, then ${reroll} or more` : 'No roll reaches the DC';
}

export function describeSetUp({ bonus, dc }: Spell): string {
  return `d20 ${added(bonus)} against DC ${dc}`;
}

export function d20Faces(spell: Spell, rulings: CastRulings): FacesBlock {
  const faces = FACES.map((die) => {
    const outcome = outcomeOf(die, spell, rulings);
    return { label: `${die}`, look: die === CRITICAL_SUCCESS && outcome !== 'success' ? REROLL : LOOKS[outcome] };
  });
  return { kind: 'faces', title: 'Every face of the d20', columns: FACES.length / 2, faces };
}

function consequenceOf(result: Cast, spell: Spell): [rule: string, follows: string] {
  const { outcome, withWand } = result;
  if (outcome !== withWand) {
    const tiring = tires(result, 'miscast') ? ' It still tires the caster, as a miscast.' : '';
    return ['conditional-modifiers', `With no wand, every failure is critical: the spell usually backfires.${tiring}`];
  }
  if (outcome === 'critical-failure') {
    return ['critical-failure', `A die of ${criticalRange(spell.critical)} is critical. The spell usually backfires.`];
  }
  if (outcome === 'miscast') {
    return ['miscast', `A die of ${miscastRange(spell.critical)} can miscast. No spell, and one step of fatigue.`];
  }
  if (outcome === 'failure') return ['difficulty-class', 'The spell is not cast.'];
  if (outcome !== 'success') return ['partial-success', 'The spell is cast, but incomplete, flawed or useless.'];
  if (isAutomatic(spell)) return ['automatic-success', 'The bonus alone meets the DC, so the spell is cast.'];
  return [result.reroll ? 'critical-success' : 'magical-skill-check', 'The spell is cast.'];
}

export function castVerdict(result: Cast, spell: Spell): Verdict<never> & { why: string } {
  const [rule, follows] = consequenceOf(result, spell);
  const why = `${explainTotal(result)}, against DC ${spell.dc}.`;
  return { outcome: result.outcome, look: LOOKS[result.outcome], why, follows, rule };
}
