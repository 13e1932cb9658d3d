// Checks for the few records that the first page reads, which has no bytes to spare for valibot.

/** The part of Standard Schema that storage needs. Every valibot schema is one. */
export interface Schema<Value> {
  readonly '~standard': {
    validate(data: unknown): { readonly value: Value } | { readonly issues: unknown } | Promise<unknown>;
  };
}

/** Undefined for data that the schema refuses. */
export function check<Value>(schema: Schema<Value>, data: unknown): Value | undefined {
  const result = schema['~standard'].validate(data) as { value?: Value; issues?: unknown };
  return result.issues ? undefined : result.value;
}

export const isObject = (data: unknown): data is Record<string, unknown> =>
  typeof data === 'object' && data !== null;

type Tests<Value> = { readonly [Field in keyof Value]?: (value: unknown) => boolean };

/**
 * An object whose fields all have defaults. A field must pass its test, or else be of its default's type.
 * One that is missing or odd takes its default, and costs none of the others.
 */
export function withDefaults<Value extends object>(defaults: Value, tests: Tests<Value> = {}): Schema<Value> {
  const validate = (data: unknown): { value: Value } | { issues: true } => {
    if (!isObject(data)) return { issues: true };
    const value = { ...defaults };
    for (const field in defaults) {
      const isSound = tests[field]?.(data[field]) ?? typeof data[field] === typeof defaults[field];
      if (isSound) value[field] = data[field] as Value[typeof field];
    }
    return { value };
  };
  return { '~standard': { validate } };
}
