export { odds as default } from '@games/core/bug-buster';
