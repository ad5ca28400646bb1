import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { temporaryFolder } from '../../tests/support/folder-backend.ts';
import { CampaignFolder } from './campaign-folder.ts';

vi.mock('node:fs', async (original) => {
  const fs = await original();
  const statSync = (...args) => {
    const stats = fs.statSync(...args);
    return stats && Object.assign(stats, { ctimeNs: 0n, mtimeNs: 0n });
  };
  return { ...fs, statSync };
});

test('a save’s stamp changes with its content, though its size and its two-second times do not', () => {
  const folder = new CampaignFolder(temporaryFolder(), 'mine');
  folder.addPicture('one', Buffer.from('picture'));
  const stamps = ['one copy', 'one copy', 'another!'].map((text) => {
    writeFileSync(folder.save, text);
    return folder.stamp();
  });
  expect(stamps[1]).toBe(stamps[0]);
  expect(stamps[2]).not.toBe(stamps[0]);
});

test('a picture that was cut short is mended by adding it again', () => {
  const folder = new CampaignFolder(temporaryFolder(), 'mine');
  for (const text of ['pic', 'picture', 'pic']) folder.addPicture('one', Buffer.from(text));
  expect(readFileSync(join(folder.path, 'pictures/one'), 'utf8')).toBe('picture');
});
