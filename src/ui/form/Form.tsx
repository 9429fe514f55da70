import type { JSX } from 'preact';
import { PIN } from '../../calculator/calculator.ts';
import { isDefault } from '../../calculator/inputs/draft.ts';
import { mapValues, type Field } from '../../calculator/inputs/fields.ts';
import { sayQuantity } from '../../calculator/odds/outcomes.ts';
import { useCalculator } from '../context.ts';
import type { Figures } from './Choice.tsx';
import { Control, type Editing } from './Control.tsx';
import { CrowdFold } from './CrowdFold.tsx';
import { Fold } from './Fold.tsx';

export function Form(editing: Editing): JSX.Element {
  const { calculator, live, values, forecast, exact } = useCalculator();
  const { draft, problems } = editing;
  const unused = calculator.unused?.(values) ?? [];
  const all = Object.entries<Field>({ ...calculator.fields, pin: PIN }).filter(
    ([name, { progress }]) => !progress || problems[name],
  );
  const under = (fold?: string): [string, Field][] => all.filter(([, field]) => field.fold === fold);

  function figuresOf(name: string): Figures | undefined {
    const chances = forecast?.report.options?.[name];
    return chances && { readings: mapValues(chances, (chance) => sayQuantity(chance, exact)) };
  }
  function controlOf(name: string, field: Field): JSX.Element {
    const control = <Control {...editing} name={name} field={field} figures={figuresOf(name)} />;
    if (field.kind !== 'roster') return control;
    return (
      <CrowdFold title="Change or add members" most={3} needed={name in problems}>
        {control}
      </CrowdFold>
    );
  }
  const controls = (fold?: string): JSX.Element => (
    <div class="fields">
      {under(fold).map(([name, field]) => (
        <div key={name} data-field={name} hidden={unused.includes(name) && !problems[name]}>
          {controlOf(name, field)}
        </div>
      ))}
    </div>
  );
  const matters = (fold: string): boolean =>
    under(fold).some(([name, field]) => problems[name] ?? (!field.shownElsewhere && !isDefault(field, draft[name])));
  return (
    <>
      {controls()}
      {[...new Set(all.flatMap(([, { fold }]) => fold ?? []))].map((fold) => (
        <Fold title={fold} class="scripted" reveal={matters(fold)}>
          {live && controls(fold)}
        </Fold>
      ))}
    </>
  );
}
