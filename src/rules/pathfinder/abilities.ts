import { applyShift, causeOfDeath, type Loss, type PathfinderBody, type PathfinderTurn } from './body.ts';

/** Losing and regaining points of Strength and Constitution, and what follows from that. */

export function checkDeath(body: PathfinderBody, turn: PathfinderTurn): void {
  const cause = causeOfDeath(body);
  if (cause) turn.kill(cause);
}

/** Sees to HP, and then to death, after Constitution has changed. */
export function settle(body: PathfinderBody, turn: PathfinderTurn): void {
  const from = body.modifierShift;
  applyShift(body);
  const { modifierShift: to, level: hitDice, hp, maxHp } = body;
  if (to !== from) turn.tell({ type: 'modifier-shift', from, to, hitDice, hp, maxHp });
  checkDeath(body, turn);
}

export function lose(body: PathfinderBody, loss: Loss, points: number, turn: PathfinderTurn): void {
  body[loss] += points;
  turn.tell({ type: 'ability-loss', loss, points, total: body[loss] });
  if (loss !== 'strengthDamage') settle(body, turn);
}

/** `by` is `sleep`, `bed` or a spell. */
export function regain(
  body: PathfinderBody,
  loss: Loss,
  most: number,
  by: string,
  turn: PathfinderTurn,
): void {
  const points = Math.min(most, body[loss]);
  if (points === 0) return;
  body[loss] -= points;
  turn.tell({ type: 'ability-gain', loss, points, total: body[loss], by });
  if (loss !== 'strengthDamage') settle(body, turn);
}

/** The revived get back just enough Constitution to live, damage first. */
export function revive(body: PathfinderBody): void {
  const { hp, attributes } = body;
  const isFeeble = (): boolean =>
    body.maxHp < 1 || body.drain + body.constitutionDamage >= attributes.constitution;
  body.drain = Math.min(body.drain, attributes.constitution);
  body.constitutionDamage = Math.min(body.constitutionDamage, attributes.constitution - body.drain);
  for (applyShift(body); isFeeble() && body.drain + body.constitutionDamage > 0; applyShift(body))
    body[body.constitutionDamage > 0 ? 'constitutionDamage' : 'drain'] -= 1;
  body.hp = hp;
}
