import { Wrench } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type FieldSpec, fieldLabel, type Values } from '../../rules/fields.ts';
import { isShipped, ruleSetOf } from '../../rules/registry.ts';
import { rulingsThatApply } from '../../rules/rules.ts';
import { meaningOf } from '../../rules/toolkit.ts';
import { CampaignBuilder } from '../builder/campaign-builder.tsx';
import { useTable } from '../table/context.ts';
import { Button, Tile } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Form, Group, Tick, textIn } from '../ui/field.tsx';
import { readChanges } from '../ui/form-values.ts';
import { announce } from '../ui/notice.tsx';
import { TabPage } from '../ui/tab-page.tsx';
import { choiceLabel, ValueField } from '../ui/value-fields.tsx';
import { HouseRules } from './house-rules.tsx';
import './settings.css';

const PAGES = ['Rulings', 'House rules', 'Campaign'] as const;

type Page = (typeof PAGES)[number];

export function SettingsDialog(): ReactNode {
  const { state, open, close } = useTable();
  const [page, setPage] = useState<Page>('Rulings');
  // A new number makes the forms afresh, for when all the rules are replaced.
  const [edition, setEdition] = useState(0);
  const { builder } = ruleSetOf(state.rules);
  const pages = PAGES.filter((each) => !builder || each !== 'House rules');
  const contents = {
    Rulings: <Rulings />,
    'House rules': <HouseRules onReplaced={() => setEdition(edition + 1)} />,
    Campaign: <CampaignSettings />,
  };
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
        {pages.map((each) => (
          <Button key={each} aria-pressed={each === page} onClick={() => setPage(each)}>
            {each}
          </Button>
        ))}
        {builder && (
          <Button icon={Wrench} onClick={() => open(<CampaignBuilder />)}>
            Change the hazard
          </Button>
        )}
      </div>
      {pages.map((each) => (
        <TabPage key={`${each} ${edition}`} isShown={each === page} onWanted={() => setPage(each)}>
          {contents[each]}
        </TabPage>
      ))}
    </Dialog>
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
        className="row bottom ruling"
        onDone={(data) => {
          const changes = readChanges(data, { [name]: field }, state.rules.rulings as Values);
          if (Object.keys(changes).length > 0 && rule(changes))
            announce(`“${fieldLabel(name, field)}” is set.`);
        }}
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
          onClick={() => choice === chosen || rule({ [name]: choice })}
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
  const rename = (data: FormData): void => {
    const name = textIn(data, 'name');
    if (name !== state.name && run({ do: 'settings', name })) announce(`The campaign is now called ${name}.`);
  };
  return (
    <>
      <Form className="row bottom" onDone={rename}>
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
