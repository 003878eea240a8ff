import {
  getDirectiveValues,
  getNullableType,
  isIntrospectionType,
  isListType,
  Kind,
  type DocumentNode,
  type GraphQLArgument,
  type GraphQLField,
  type GraphQLSchema,
  type SelectionSetNode,
} from 'graphql';
import { getComplexity, type ComplexityEstimatorArgs } from 'graphql-query-complexity';

export type Arguments = Record<string, unknown>;
type Field = Pick<GraphQLField<unknown, unknown>, 'astNode' | 'args'>;

const USUAL_ITEMS = 10;
const INTROSPECTION_COSTS = new Map([
  ['__schema', 10_000],
  ['__type', 1000],
]);

/** About how many values the answer can hold, with more for fields that take work. Variables count as literals do. */
export function costOf(
  schema: GraphQLSchema,
  query: DocumentNode,
  operationName: string | undefined,
  variables: Record<string, unknown> | undefined,
): number {
  function fieldCost({ type, field, args, childComplexity }: ComplexityEstimatorArgs): number {
    if (isIntrospectionType(type)) return 1 + childComplexity;
    const weight = INTROSPECTION_COSTS.get(field.name) ?? weigher(schema, field)(args);
    if (Array.isArray(args.texts)) return 1 + args.texts.length * (weight + childComplexity);
    // The `first` of a page has counted its list already.
    const isList = isListType(getNullableType(field.type)) && !type.name.endsWith('Page');
    const usual = declaredOn(schema, field).items ?? (isList ? USUAL_ITEMS : 1);
    return weight + Math.max(1, typeof args.first === 'number' ? args.first : usual) * childComplexity;
  }
  return getComplexity({ schema, query, operationName, variables, estimators: [fieldCost] });
}

/** Gives the cost of a field itself, with what the arguments that it is given add. */
export function weigher(schema: GraphQLSchema, field: Field): (args: Arguments) => number {
  const own = declaredOn(schema, field).weight ?? 1;
  const extras = field.args.flatMap((arg) => {
    const { weight } = declaredOn(schema, arg);
    return weight ? { name: arg.name, weight } : [];
  });
  return (args) => extras.reduce((sum, { name, weight }) => sum + (args[name] ? weight : 0), own);
}

function declaredOn(schema: GraphQLSchema, { astNode }: Field | GraphQLArgument): { weight?: number; items?: number } {
  return (astNode && getDirectiveValues(schema.getDirective('cost')!, astNode)) ?? {};
}

/** The deepest nesting of fields in a valid document. GraphQL's own rules bound that of introspection. */
export function depthOf({ definitions }: DocumentNode): number {
  const fragments = new Map(
    definitions.flatMap((node) => (node.kind === Kind.FRAGMENT_DEFINITION ? [[node.name.value, node]] : [])),
  );
  const known = new Map<SelectionSetNode, number>();
  function depth(set: SelectionSetNode | undefined): number {
    if (!set) return 0;
    if (known.has(set)) return known.get(set)!;
    const depths = set.selections.map((node) => {
      if (node.kind === Kind.FRAGMENT_SPREAD) return depth(fragments.get(node.name.value)?.selectionSet);
      if (node.kind === Kind.INLINE_FRAGMENT) return depth(node.selectionSet);
      return 1 + (node.name.value.startsWith('__') ? 0 : depth(node.selectionSet));
    });
    known.set(set, Math.max(...depths));
    return known.get(set)!;
  }
  return Math.max(
    ...definitions.map((node) => (node.kind === Kind.OPERATION_DEFINITION ? depth(node.selectionSet) : 0)),
  );
}
