export { tractors, type TractorsModule } from './tractors.ts';
