export * from './events.ts';
export { MayTractor, type Grip } from './linking.ts';
export { tractors, type TractorsModule } from './tractors.ts';
