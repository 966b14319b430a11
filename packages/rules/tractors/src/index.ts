export * from './events.ts';
export { MayTractor, type Grip } from './linking.ts';
export { tractors } from './tractors.ts';
