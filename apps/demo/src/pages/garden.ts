export { GardenPage as default } from '../garden/GardenPage';
