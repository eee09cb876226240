// Global set-up for the unit tests: gets redis-server once, before any test file looks for it.
import { findRedis } from '../../scripts/redis';

export default () => void findRedis();
