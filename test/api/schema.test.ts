import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { buildSchema, isEnumType, isIntrospectionType, isSpecifiedScalarType, parse, validate } from 'graphql';
import { expect, test } from 'vitest';
import { readSchema } from '../../src/api/createApollo.js';
import { buildSettings } from '../../src/settings/build.js';
import { combineSettings } from '../../src/settings/combine.js';
import { evaluateSettings } from '../../src/settings/evaluate.js';
import { reprocessSettings } from '../../src/settings/reprocess.js';

const schema = buildSchema(readSchema());

const INPUTS = {
  BuildInput: buildSettings,
  CombineInput: combineSettings,
  EvaluateInput: evaluateSettings,
  ReprocessInput: reprocessSettings,
};

test('every type, field, argument and enum value is described', () => {
  const types = Object.values(schema.getTypeMap()).filter(
    (type) => !isIntrospectionType(type) && !isSpecifiedScalarType(type),
  );
  const undescribed = (owner, parts) =>
    parts.flatMap((part) => [
      ...(part.description ? [] : [`${owner}${part.name}`]),
      ...undescribed(`${owner}${part.name}.`, partsOf(part)),
    ]);
  const partsOf = (part) =>
    part.args ?? (isEnumType(part) ? part.getValues() : Object.values(part.getFields?.() ?? {}));
  expect(undescribed('', types)).toEqual([]);
});

test.each(Object.keys(INPUTS))('%s has the fields of its declaration of settings', (name) => {
  expect(Object.keys(schema.getType(name).getFields()).sort()).toEqual(Object.keys(INPUTS[name].shape).sort());
});

test("the manual's operations are valid", () => {
  const operations = readFileSync('docs/api.md', 'utf8').match(/(?<=```graphql\n)[^]*?(?=```)/g);
  expect(operations.flatMap((operation) => validate(schema, parse(operation)))).toEqual([]);
});

test('the generated types are current', () => {
  expect(() => execFileSync(process.execPath, ['scripts/schemaTypes.js', '--check'])).not.toThrow();
});
