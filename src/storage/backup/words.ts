export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const listed = (phrases: readonly string[]): string => new Intl.ListFormat('en').format(phrases);
