export const PASTED = 'Pasted text';

export const PICTURE_TYPES = 'image/png,image/jpeg,image/webp';

/** Pictures that were chosen for the map on the table, and not for a new one. */
export const forShownMap = new WeakSet<File>();

let receive: (files: File[]) => void;

/** Takes in files of any kind, as if they had been dropped. */
export function importFiles(files: File[]): void {
  receive(files);
}

export function importPicture(file: File): void {
  forShownMap.add(file);
  receive([file]);
}

/** The screen's drop zone says here where files are to go. */
export function receiveFiles(receiver: typeof receive): void {
  receive = receiver;
}
