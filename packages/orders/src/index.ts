export { candidatesFor, listOrders, type FormBlank, type ListOptions } from './list.ts';
export type { ListedOrder } from './search.ts';
export type { Sender } from 'enfilade/engine';
export type { OrderSource } from './sender.ts';
