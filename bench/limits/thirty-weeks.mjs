// Prints the milliseconds that a live campaign takes over 30 weeks with a roll in every round.
import { applyChange, decide, newCampaign, newState, readCampaign, writeCampaign } from '../../dist/index.js';

const mara = { name: 'Mara', hp: 60, bodilyDefense: 99, attributes: { physique: 3, dexterity: 3 } };
const commands = [
  { do: 'add', characters: [mara] },
  { do: 'expose', who: 'Mara', level: 'low' },
  ...Array(30).fill({ do: 'wait', for: '1 week' }),
];

const start = performance.now();
let campaign = newCampaign(newState({ rules: 'under', seed: 1, rulings: { escalation: 'flat' } }));
for (const command of commands)
  campaign = applyChange(campaign, decide(campaign, { type: 'command', command }));
const { timeline } = readCampaign(writeCampaign(campaign)).campaign;
if (timeline.top.events.length !== 100_800) throw new Error('The last week has lost its rolls');
console.log(performance.now() - start);
