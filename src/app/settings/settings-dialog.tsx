import { Download, RotateCcw, Upload, Wrench } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { writeHouseRules } from '../../formats/house-rules-file.ts';
import { type FieldSpec, fieldLabel, type Values } from '../../rules/fields.ts';
import { isShipped, ruleSetOf } from '../../rules/registry.ts';
import { differences, rulingsThatApply } from '../../rules/rules.ts';
import { meaningOf } from '../../rules/toolkit.ts';
import { CampaignBuilder } from '../builder/campaign-builder.tsx';
import { useTable } from '../table/context.ts';
import { Button, Tile } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { download } from '../ui/download.ts';
import { Field, Form, Group, Tick } from '../ui/field.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { readChanges, readValues } from '../ui/form-values.ts';
import { announce } from '../ui/notice.tsx';
import { choiceLabel, ValueField, ValueFields } from '../ui/value-fields.tsx';
import { loadHouseRules } from './load-house-rules.ts';
import './settings.css';

const PAGES = ['Rulings', 'House rules', 'Campaign'] as const;

export function SettingsDialog(): ReactNode {
  const table = useTable();
  const { state, run, close } = table;
  const [page, setPage] = useState<(typeof PAGES)[number]>('Rulings');
  const { defaultRules: usual, builder } = ruleSetOf(state.rules);
  const save = (): void =>
    download(
      `${state.name} house rules.json`,
      new Blob([writeHouseRules(state.rules)], { type: 'application/json' }),
    );
  const footer = page === 'House rules' && (
    <Button look="primary" type="submit" form="numbers">
      Use these numbers
    </Button>
  );
  return (
    <Dialog
      title="Rules and settings"
      subtitle="A change holds from now on, and never alters the past."
      onClose={close}
      footer={footer}
      isWide
    >
      <div className="row">
        {PAGES.filter((each) => !builder || each !== 'House rules').map((each) => (
          <Button key={each} aria-pressed={each === page} onClick={() => setPage(each)}>
            {each}
          </Button>
        ))}
        {builder && (
          <Button icon={Wrench} onClick={() => table.open(<CampaignBuilder />)}>
            Change the hazard
          </Button>
        )}
      </div>
      {page === 'Rulings' && <Rulings />}
      {page === 'House rules' && (
        <>
          <div className="row">
            <Button icon={Download} onClick={save}>
              Save to a file
            </Button>
            <FileButton
              icon={Upload}
              accept=".json"
              onFiles={([file]) => loadHouseRules(file!, table.session)}
            >
              Load from a file
            </FileButton>
            <Button
              icon={RotateCcw}
              disabled={differences(usual, state.rules).length === 0}
              onClick={() => run({ do: 'rules', replace: true })}
            >
              Back to the defaults
            </Button>
          </div>
          <NumbersForm key={JSON.stringify(state.rules.numbers)} />
        </>
      )}
      {page === 'Campaign' && <CampaignSettings />}
    </Dialog>
  );
}

function NumbersForm(): ReactNode {
  const { state, run } = useTable();
  const { numberFields } = ruleSetOf(state.rules);
  const apply = (data: FormData): void => {
    if (run({ do: 'rules', numbers: readChanges(data, numberFields, state.rules.numbers) }))
      announce('These numbers are in force.');
  };
  return (
    <Form id="numbers" className="stack spaced numbers" onDone={apply}>
      <ValueFields fields={numberFields} values={state.rules.numbers} isEditing />
    </Form>
  );
}

function Rulings(): ReactNode {
  const { rules } = useTable().state;
  const game = ruleSetOf(rules);
  return (
    <>
      <p className="soft" hidden={game.builder !== undefined}>
        The rule text is silent on these, or reads two ways. The first choice of each is{' '}
        {isShipped(game.id) ? "Hotzone's own" : 'the usual'} reading.
      </p>
      {Object.entries(rulingsThatApply(rules)).map(([key, field]) => (
        <Group key={key} title={fieldLabel(key, field)}>
          <Ruling name={key} field={field} />
        </Group>
      ))}
    </>
  );
}

function Ruling({ name, field }: { name: string; field: FieldSpec }): ReactNode {
  const { state, run } = useTable();
  const chosen = (state.rules.rulings as Values)[name];
  const rule = (rulings: Values): boolean => run({ do: 'rules', rulings });
  const choices = field.type === 'choice' ? field.choices : field.type === 'boolean' && [true, false];
  if (!choices) {
    return (
      <Form
        key={JSON.stringify(chosen)}
        className="row bottom ruling"
        onDone={(data) => rule(readValues(data, { [name]: field }))}
      >
        <ValueField
          name={name}
          label={field.hint ?? fieldLabel(name, field)}
          field={field}
          value={chosen}
          isEditing
        />
        <Button type="submit">Set</Button>
      </Form>
    );
  }
  return (
    <div className="columns roomy">
      {[field.default, ...choices.filter((choice) => choice !== field.default)].map((choice) => (
        <Tile
          key={String(choice)}
          note={meaningOf(field, choice) || (choice === field.default && field.hint)}
          aria-pressed={choice === chosen}
          onClick={() => rule({ [name]: choice })}
        >
          {choiceLabel(field, choice)}
        </Tile>
      ))}
    </div>
  );
}

function CampaignSettings(): ReactNode {
  const { state, campaign, run, send } = useTable();
  const { preview } = campaign.preferences;
  return (
    <>
      <Form className="row bottom" onDone={(data) => run({ do: 'settings', name: String(data.get('name')) })}>
        <Field label="Campaign name" name="name" required defaultValue={state.name} className="grow" />
        <Button type="submit">Rename</Button>
      </Form>
      <Tick
        label="Preview every roll before it is applied"
        checked={preview}
        onChange={() => send({ type: 'prefer', preferences: { preview: !preview } })}
      />
    </>
  );
}
