export { candidatesFor, listOrders, type FormBlank, type ListOptions } from './list.ts';
export type { ListedOrder } from './search.ts';
export type { OrderSource, Sender } from './sender.ts';
