export * from '../maze/random.ts';
