/** What the entry is called in a stack. It is written into the page, whose address a host app's scripts share. */
export const ENTRY_ADDRESS = 'app://pocket-pac/entry.js';
