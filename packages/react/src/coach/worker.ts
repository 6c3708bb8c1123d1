import { answer, type Question } from './tasks';

onmessage = ({ data }: MessageEvent<Question>) => postMessage(answer(data));
