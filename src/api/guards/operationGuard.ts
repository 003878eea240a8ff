import type { ApolloServerPlugin, GraphQLRequestContextDidResolveOperation } from '@apollo/server';
import { getVariableValues, OperationTypeNode, type OperationDefinitionNode } from 'graphql';
import type { ServeSettings } from '../../settings/serve.js';
import { needsAdmin, Rejection } from '../errors.js';
import type { RequestContext } from '../RequestContext.js';
import { costOf, depthOf } from './measure.js';

type Request = GraphQLRequestContextDidResolveOperation<RequestContext>;

/** A costly request counts against the rate as one more for each this much. */
const COST_PER_REQUEST = 1000;

/** Refuses, before any work is done, a mutation without the admin token and a request that is too deep or costly. */
export function operationGuard({ maxCost, maxDepth }: ServeSettings): ApolloServerPlugin<RequestContext> {
  // A client sends the same operation again and again, with other words, which play no part in its cost.
  const measured = new WeakMap<OperationDefinitionNode, { shape: string; cost: number }>();

  function measure({ schema, document, request }: Request, operation: OperationDefinitionNode): number {
    const { variables = {} } = request;
    const shape = shapeOf(operation, variables);
    const last = measured.get(operation);
    if (last?.shape === shape) return last.cost;
    const depth = depthOf(document);
    if (depth > maxDepth) {
      throw new Rejection('TOO_DEEP', `The request is ${depth} fields deep, and the limit is ${maxDepth}; split it.`);
    }
    // Execution names the variable at fault, and does nothing else.
    if (getVariableValues(schema, operation.variableDefinitions ?? [], variables, { maxErrors: 1 }).errors) return 0;
    try {
      measured.set(operation, { shape, cost: costOf(schema, document, operation.name?.value, variables) });
    } catch (error) {
      throw new Rejection('BAD_REQUEST', (error as Error).message);
    }
    return measured.get(operation)!.cost;
  }

  function check(request: Request): void {
    const { operation, contextValue } = request;
    const { caller } = contextValue;
    if (!operation) return;
    const isMutation = operation.operation === OperationTypeNode.MUTATION;
    if (isMutation && caller.access !== 'ADMIN') throw new Rejection(...needsAdmin(caller.access, 'A mutation'));
    const cost = measure(request, operation);
    if (!(cost <= maxCost)) {
      const remedy = 'lower "first", or ask for fewer words or fields';
      throw new Rejection('TOO_COSTLY', `The request costs ${cost}, and the limit is ${maxCost}; ${remedy}.`);
    }
    // A change is never based on a state that is out of date.
    if (isMutation) contextValue.refresh();
    caller.charge(Math.floor(cost / COST_PER_REQUEST));
  }

  const listener = { didResolveOperation: (request: Request) => Promise.resolve(request).then(check) };
  return { requestDidStart: () => Promise.resolve(listener) };
}

/** All of the variables that can bear on cost: numbers, flags, the lengths of lists, and whether a text is empty. */
function shapeOf({ variableDefinitions = [] }: OperationDefinitionNode, variables: Record<string, unknown>): string {
  let shape = '';
  for (const { variable } of variableDefinitions) {
    const value = variables[variable.name.value];
    const size = Array.isArray(value) ? value.length : typeof value === 'number' ? value : Boolean(value);
    shape += `${typeof value} ${size},`;
  }
  return shape;
}
