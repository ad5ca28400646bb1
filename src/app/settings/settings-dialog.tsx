import { Download, RotateCcw, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { writeHouseRules } from '../../formats/house-rules-file.ts';
import { DEFAULT_RULES, differences } from '../../rules/rules.ts';
import { RULINGS, type RulingKey } from '../../rules/rulings.ts';
import { useTable } from '../table/context.ts';
import { Button, Tile } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { download } from '../ui/download.ts';
import { Field, Form, Group, Tick } from '../ui/field.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { loadHouseRules } from './load-house-rules.ts';
import { NumbersForm } from './numbers-form.tsx';

const PAGES = ['Rulings', 'House rules', 'Campaign'] as const;

export function SettingsDialog(): ReactNode {
  const table = useTable();
  const { state, run, close } = table;
  const [page, setPage] = useState<(typeof PAGES)[number]>('Rulings');
  const usual = DEFAULT_RULES[state.rules.system];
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
        {PAGES.map((each) => (
          <Button key={each} aria-pressed={each === page} onClick={() => setPage(each)}>
            {each}
          </Button>
        ))}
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
              onClick={() => run({ do: 'rules', rulings: usual.rulings, numbers: usual.numbers })}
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

function Rulings(): ReactNode {
  const { state, run } = useTable();
  const chosen: Record<string, unknown> = state.rules.rulings;
  const rule = (key: string, value: unknown): boolean => run({ do: 'rules', rulings: { [key]: value } });
  const keys = (Object.keys(RULINGS) as RulingKey[]).filter((key) => key in chosen);
  return (
    <>
      <p className="soft">
        The rule text is silent on these, or reads two ways. The first choice of each is Hotzone's own
        reading.
      </p>
      {keys.map((key) => {
        const { title, choices, meaning } = RULINGS[key];
        return (
          <Group key={key} title={title}>
            <div className="columns roomy">
              {Object.entries(choices).map(([choice, [label, explanation]]) => (
                <Tile
                  key={choice}
                  note={explanation}
                  aria-pressed={String(chosen[key]) === choice}
                  onClick={() => rule(key, typeof chosen[key] === 'boolean' ? choice === 'true' : choice)}
                >
                  {label}
                </Tile>
              ))}
            </div>
            {meaning && (
              <Form
                key={String(chosen[key])}
                className="row bottom"
                onDone={(data) => rule(key, Number(data.get('value')))}
              >
                <Field
                  label={meaning}
                  name="value"
                  type="number"
                  required
                  defaultValue={String(chosen[key])}
                  className="grow"
                />
                <Button type="submit">Set</Button>
              </Form>
            )}
          </Group>
        );
      })}
    </>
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
