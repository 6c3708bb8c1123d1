import { EscapeRoom } from '../examples/escape-room/EscapeRoom';

export const Room = () => <EscapeRoom word="SALT" seconds={120} track={console.log} />;
