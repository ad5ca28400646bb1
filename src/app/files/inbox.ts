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

let openForm: ((file: File) => void) | undefined;

/** While a form of rules is open, a file of rules fills it in. Gives the way to stop that. */
export function takeRulesFiles(taker: (file: File) => void): () => void {
  openForm = taker;
  return () => {
    openForm = undefined;
  };
}

export function importDropped(files: File[]): void {
  if (openForm && files.length === 1 && /\.json$/i.test(files[0]!.name)) openForm(files[0]!);
  else receive(files);
}

/** The screen's drop zone says here where files are to go. */
export function receiveFiles(receiver: typeof receive): void {
  receive = receiver;
}
