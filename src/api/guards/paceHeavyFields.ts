import type { ApolloServerPlugin } from '@apollo/server';
import { defaultFieldResolver, isObjectType, type GraphQLField, type GraphQLSchema } from 'graphql';
import type { RequestContext } from '../RequestContext.js';
import { weigher, type Arguments } from './measure.js';

const HEAVY = 100;

/** Makes the fields that `@cost` marks as heavy take turns. */
export function paceHeavyFields(): ApolloServerPlugin<RequestContext> {
  return { serverWillStart: ({ schema }) => Promise.resolve(paceAll(schema)) };
}

function paceAll(schema: GraphQLSchema): void {
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    for (const field of Object.values(type.getFields()) as GraphQLField<unknown, RequestContext, Arguments>[]) {
      const weightOf = weigher(schema, field);
      if (weightOf(Object.fromEntries(field.args.map(({ name }) => [name, true]))) < HEAVY) continue;
      const { resolve = defaultFieldResolver } = field;
      field.resolve = (parent, args, context, info) => {
        const weight = weightOf(args);
        if (weight < HEAVY) return resolve(parent, args, context, info);
        return context.turns.take(weight, () => resolve(parent, args, context, info));
      };
    }
  }
}
