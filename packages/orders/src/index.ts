export { candidatesFor, listOrders } from './list.ts';
export type { ListedOrder } from './search.ts';
export type { ListOptions, OrderSource } from './seat.ts';
