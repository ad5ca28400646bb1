import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { WebSocket } from 'ws';
import * as z from 'zod';
import { Refusal } from '../base/refusal.ts';
import type { Answer } from '../campaign/dice-source.ts';
import { showsPortrait } from '../campaign/players/board.ts';
import {
  HEARTBEAT_MS,
  type PhoneState,
  type Seating,
  type SharingStatus,
} from '../campaign/players/phone.ts';
import { updateOf } from '../campaign/players/update.ts';
import type { DataFolder } from './data-folder.ts';
import { writeWhole } from './disk.ts';
import { newKey } from './keys.ts';
import { LiveCampaign } from './live-campaign.ts';
import { networkAddresses } from './networks.ts';
import { barePortrait } from './picture-codec.ts';
import { PictureLines } from './picture-lines.ts';
import { UpdateWriter } from './update-writer.ts';

const sharingSchema = z.object({
  key: z.string().regex(/^[\w-]{24,}$/),
  /** The one campaign that the link shows. */
  campaign: z.string().nullable(),
  /** Each chosen character's id, and the phone that has it, in the order that they were chosen. */
  seats: z.array(z.tuple([z.string(), z.string()])),
});

/** The players' link, and what it leads to. It is kept in a file, so that a restart goes unnoticed. */
type Sharing = z.infer<typeof sharingSchema>;

async function writeSharing(path: string, sharing: Sharing): Promise<void> {
  writeWhole(path, JSON.stringify(sharing));
}

/** A file that is missing or damaged gives way to a new link. */
async function sharingIn(path: string): Promise<Sharing> {
  try {
    if (existsSync(path)) return sharingSchema.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch (error) {
    if (!(error instanceof SyntaxError || error instanceof z.ZodError)) throw error;
  }
  const sharing = { key: newKey(), campaign: null, seats: [] };
  await writeSharing(path, sharing);
  return sharing;
}

export const MOST_CONNECTIONS = 200;
/** One device cannot take every place. */
export const MOST_CONNECTIONS_FROM_ONE = 50;
/** A phone that has fallen this far behind is dropped, and starts afresh when it is back. */
const MOST_UNSENT_BYTES = 32 * 1024 * 1024;

interface Connection {
  phone: string;
  address: string | undefined;
  /** As it was last sent. */
  held: PhoneState;
}

/** The phones on the players' link: what each is sent, and which characters each has. */
export class Audience {
  readonly #path: string;
  readonly #live: LiveCampaign;
  readonly #pictures: PictureLines;
  readonly #connections = new Map<WebSocket, Connection>();
  readonly #heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS).unref();
  #sharing: Sharing;

  static async of(data: DataFolder): Promise<Audience> {
    const path = join(data.path, 'players.json');
    return new Audience(data, path, await sharingIn(path));
  }

  private constructor(data: DataFolder, path: string, sharing: Sharing) {
    this.#path = path;
    this.#sharing = sharing;
    // The GM hears that an action is saved before any work is done for the players.
    this.#live = new LiveCampaign(data, () => setImmediate(() => this.#catchUp()));
    this.#pictures = new PictureLines(this.#live);
  }

  get key(): string {
    return this.#sharing.key;
  }

  status(): SharingStatus {
    const { key, campaign, seats } = this.#sharing;
    const phones = new Set(Array.from(this.#connections.values(), ({ phone }) => phone)).size;
    return { key, campaign, phones, hosts: networkAddresses(), seated: seats.map(([who]) => who) };
  }

  /** Shows a campaign to the players. Unless `isFirm`, one that is already on show stays: the GM may only be preparing this one. */
  async show(campaign: string, isFirm: boolean): Promise<void> {
    this.#publish();
    if (campaign === this.#sharing.campaign || (this.#live.view && !isFirm)) return;
    await this.#change({ campaign, seats: [] });
  }

  revoke(): Promise<void> {
    for (const socket of this.#connections.keys()) socket.terminate();
    this.#connections.clear();
    this.#pictures.dropAll();
    return this.#change({ key: newKey(), seats: [] });
  }

  /** Lets any phone choose a character again. A phone can free only its own, and the GM any. */
  async free(who: string, phone: string | undefined = this.#holderOf(who)): Promise<void> {
    if (phone === undefined || phone !== this.#holderOf(who)) return;
    await this.#change({ seats: this.#sharing.seats.filter(([seat]) => seat !== who) });
  }

  async seat(who: string, phone: string): Promise<void> {
    this.#publish();
    if (!this.#live.view?.party.some(({ id }) => id === who))
      throw new Refusal('unknown-name', 'That character is not in the party.');
    const holder = this.#holderOf(who);
    if (holder && holder !== phone)
      throw new Refusal('not-allowed', 'That character is on another phone. The GM can free it.');
    await this.#change({ seats: [...this.#sharing.seats.filter(([seat]) => seat !== who), [who, phone]] });
  }

  answer(who: string, phone: string, ticket: string, typed: string | null): Answer[] {
    if (this.#holderOf(who) !== phone) throw new Refusal('not-allowed', 'That is not your character.');
    this.#publish();
    return this.#live.answer(who, ticket, typed);
  }

  async portrait(id: string, phone: string): Promise<Uint8Array<ArrayBuffer>> {
    this.#publish();
    if (!showsPortrait(this.#live.viewFor(this.#readerOf(phone))?.board, id))
      throw new Refusal('unknown-name', 'No token on your map has that portrait.');
    // The cause of a failure may name a file of the GM's.
    try {
      return await barePortrait(await this.#live.readPicture(id));
    } catch {
      throw new Refusal('unknown-name', 'That portrait could not be read.');
    }
  }

  /** The view and the picture each have their own sockets, and their own count. */
  hasRoomFor(kind: 'view' | 'picture', address: string | undefined): boolean {
    const open = [...(kind === 'view' ? this.#connections : this.#pictures.lines).values()];
    const fromThere = open.filter((other) => other.address === address);
    return open.length < MOST_CONNECTIONS && fromThere.length < MOST_CONNECTIONS_FROM_ONE;
  }

  /** Sends a socket the seen part of the picture under a phone's map, and then each change. */
  joinPicture(socket: WebSocket, phone: string, address: string | undefined): void {
    this.#pictures.join(socket, phone, address);
    this.#publish();
  }

  /** Sends a socket all that there is now, and then each change. */
  join(socket: WebSocket, phone: string, address: string | undefined): void {
    this.#publish();
    const held = this.#stateOf(phone);
    this.#connections.set(socket, { phone, address, held });
    socket.on('close', () => this.#connections.delete(socket));
    socket.send(JSON.stringify(updateOf(null, held)));
  }

  close(): void {
    clearInterval(this.#heartbeat);
    this.#pictures.dropAll();
    this.#live.refresh(null);
  }

  /** Takes the game off every phone, and lets them go. The link and the seats are kept for next time. */
  dismiss(): void {
    this.#sharing = { ...this.#sharing, campaign: null };
    this.#publish();
    for (const socket of this.#connections.keys()) socket.close();
    this.#connections.clear();
    this.close();
  }

  #holderOf(who: string): string | undefined {
    return this.#sharing.seats.find(([seat]) => seat === who)?.[1];
  }

  #change(changes: Partial<Sharing>): Promise<void> {
    this.#sharing = { ...this.#sharing, ...changes };
    this.#publish();
    return writeSharing(this.#path, this.#sharing);
  }

  /** The character whose map and log a phone is shown: of those that it has in the party, the last that it chose. */
  #readerOf(phone: string): string | null {
    const party = this.#live.view?.party ?? [];
    const isOwn = ([who, holder]: [string, string]): boolean =>
      holder === phone && party.some(({ id }) => id === who);
    return this.#sharing.seats.findLast(isOwn)?.[0] ?? null;
  }

  #stateOf(phone: string): PhoneState {
    const seating: Seating = { own: [], taken: [], tickets: {}, lines: {}, reader: this.#readerOf(phone) };
    const holders = new Map(this.#sharing.seats);
    for (const { id } of this.#live.view?.party ?? []) {
      const holder = holders.get(id);
      if (holder) seating[holder === phone ? 'own' : 'taken'].push(id);
      if (holder !== phone) continue;
      seating.lines[id] = this.#live.linesAbout(id);
      const ticket = this.#live.ticketOf(id);
      if (ticket) seating.tickets[id] = ticket;
    }
    return { view: this.#live.viewFor(seating.reader), seating };
  }

  #publish(): void {
    try {
      this.#live.refresh(this.#sharing.campaign);
      const writer = new UpdateWriter();
      for (const [socket, connection] of this.#connections) {
        const held = this.#stateOf(connection.phone);
        const update = writer.write(connection.held, held);
        connection.held = held;
        if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
        else if (update) socket.send(update);
      }
      this.#pictures.update((phone) => this.#readerOf(phone));
    } catch (error) {
      // A fault on the players' side must not stop the server that saves the GM's game.
      console.error(error);
    }
  }

  #catchUp(): void {
    if (this.#connections.size + this.#pictures.lines.size > 0) this.#publish();
  }

  #beat(): void {
    // Removing a campaign raises no event, so the heartbeat is when that is noticed.
    this.#catchUp();
    for (const socket of this.#connections.keys()) socket.send('');
  }
}
